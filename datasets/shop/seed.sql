-- Variety comes from arithmetic, never from chance, so the rows are the same everywhere.

WITH RECURSIVE
  numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 500),
  people AS (
    SELECT n,
      '["Wang","Li","Zhang","Liu","Chen","Yang","Huang","Zhao","Wu","Zhou","Xu","Sun","Ma","Zhu","Hu","Guo","He",
        "Lin","Gao","Luo","Zheng","Liang","Xie","Song","Tang","Han","Feng","Deng","Cao"]' ->> ((n - 1) % 29) AS family,
      '["Fang","Wei","Xiuying","Jun","Na","Haoran","Jing","Qiang","Yuting","Lei","Min","Zihan","Tao","Guilan","Chao",
        "Xinyi","Jianguo","Yan","Peng","Shuhua","Bo","Meiling","Kai","Ting","Zhiming","Lan","Yifan","Hui","Dong",
        "Siqi","Ping"]' ->> ((n - 1) % 31) AS given
    FROM numbers
  )
INSERT INTO users
SELECT
  printf('u_%03d', n),
  family || ' ' || given,
  iif(n = 1, '13800000001',
    printf('%d%08d', '[139,136,150,158,177,186,188]' ->> (n % 7), (n * n * 7919 + n * 61803399) % 100000000)),
  lower(given || '.' || family) || '@example.com',
  CASE WHEN n % 11 = 1 THEN 'gold' WHEN n % 4 = 0 THEN 'silver' ELSE 'regular' END
FROM people;

-- Fifty kinds of goods from each of four brands.
WITH
  kinds (n, name, category, price) AS (VALUES
    (1, 'Wireless Earbuds', 'electronics', 199), (2, 'Bluetooth Speaker', 'electronics', 259),
    (3, 'Power Bank', 'electronics', 129), (4, 'Mechanical Keyboard', 'electronics', 349),
    (5, 'Wireless Mouse', 'electronics', 79), (6, 'Smart Watch', 'electronics', 899),
    (7, 'Monitor', 'electronics', 1099), (8, 'Phone Charger', 'electronics', 49.9),
    (9, 'Tablet', 'electronics', 1899), (10, 'Wi-Fi Router', 'electronics', 229),
    (11, 'Electric Kettle', 'kitchen', 199), (12, 'Air Fryer', 'kitchen', 459),
    (13, 'Rice Cooker', 'kitchen', 329), (14, 'Blender', 'kitchen', 269),
    (15, 'Cast Iron Wok', 'kitchen', 159), (16, 'Knife Set', 'kitchen', 239),
    (17, 'Tea Set', 'kitchen', 168), (18, 'Thermos Flask', 'kitchen', 69.9),
    (19, 'Coffee Maker', 'kitchen', 599), (20, 'Lunch Box', 'kitchen', 39.9),
    (21, 'Desk Lamp', 'home', 89.9), (22, 'Robot Vacuum', 'home', 1299),
    (23, 'Air Purifier', 'home', 999), (24, 'Humidifier', 'home', 139),
    (25, 'Cotton Quilt', 'home', 299), (26, 'Latex Pillow', 'home', 119),
    (27, 'Bath Towel', 'home', 45), (28, 'Office Chair', 'home', 689),
    (29, 'Standing Fan', 'home', 179), (30, 'Wall Clock', 'home', 59),
    (31, 'Down Jacket', 'clothing', 569), (32, 'Wool Scarf', 'clothing', 109),
    (33, 'Linen Shirt', 'clothing', 149), (34, 'Raincoat', 'clothing', 99),
    (35, 'Slippers', 'clothing', 29.9), (36, 'Running Shoes', 'sports', 399),
    (37, 'Yoga Mat', 'sports', 85), (38, 'Badminton Racket', 'sports', 219),
    (39, 'Camping Tent', 'sports', 529), (40, 'Hiking Backpack', 'sports', 279),
    (41, 'Electric Toothbrush', 'health', 169), (42, 'Hair Dryer', 'health', 189),
    (43, 'Blood Pressure Monitor', 'health', 249), (44, 'Foot Spa', 'health', 319),
    (45, 'Bathroom Scale', 'health', 75), (46, 'Building Blocks', 'toys', 135),
    (47, 'Jigsaw Puzzle', 'toys', 55), (48, 'Plush Panda', 'toys', 65),
    (49, 'Fountain Pen', 'stationery', 128), (50, 'Calligraphy Set', 'stationery', 96)),
  brands (n, name, markup) AS (VALUES (0, 'Lumo', 0), (1, 'Qinghe', -0.2), (2, 'Northpine', 0.25), (3, 'Haiyue', 0.5))
INSERT INTO products
SELECT
  printf('p_%03d', brands.n * 50 + kinds.n),
  brands.name || ' ' || kinds.name,
  category,
  round(price + round(price * markup / 5) * 5, 2)
FROM brands CROSS JOIN kinds;

-- The brand, then the kind in Chinese.
INSERT INTO product_names
SELECT sku, 'zh', substr(name, 1, instr(name, ' ')) || (
  '["无线耳机","蓝牙音箱","充电宝","机械键盘","无线鼠标","智能手表","显示器","手机充电器","平板电脑","路由器",
    "电热水壶","空气炸锅","电饭煲","搅拌机","铸铁炒锅","刀具套装","茶具","保温杯","咖啡机","饭盒",
    "台灯","扫地机器人","空气净化器","加湿器","棉被","乳胶枕","浴巾","办公椅","落地扇","挂钟",
    "羽绒服","羊毛围巾","亚麻衬衫","雨衣","拖鞋","跑鞋","瑜伽垫","羽毛球拍","露营帐篷","登山背包",
    "电动牙刷","吹风机","血压计","足浴盆","体重秤","积木","拼图","熊猫玩偶","钢笔","书法套装"]' ->> ((rowid - 1) % 50))
FROM products;

-- Each user's home. Looking it up costs less than building an address for every order.
CREATE TEMP TABLE homes (n INTEGER PRIMARY KEY, user_id TEXT, address TEXT);
INSERT INTO homes
SELECT rowid, id, printf('%d %s, %s',
  rowid * 137 % 389 + 1,
  '["Zhongshan Road","Renmin Road","Jiefang Avenue","Heping Street","Xinhua Road","Wenhua Road","Binjiang Avenue",
    "Changjiang Road","Yingbin Avenue","Huayuan Street","Xueyuan Road","Guangming Street","Taoyuan Road",
    "Qingnian Road","Hongqi Street","Chaoyang Road","Youyi Road"]' ->> (rowid * 5 % 17),
  '["Beijing","Shanghai","Guangzhou","Shenzhen","Chengdu","Hangzhou","Wuhan","Nanjing","Tianjin","Chongqing","Suzhou",
    "Changsha","Qingdao","Xiamen","Kunming","Harbin","Zhengzhou","Dalian","Hefei"]' ->> (rowid % 19))
FROM users;

-- The orders that examples and lessons use.
WITH fixed (id, user_id, sku, status, created_at) AS (VALUES
  ('o_55013', 'u_004', 'p_022', 'delivered', '2026-04-23T08:41:00Z'),
  ('o_66321', 'u_003', 'p_021', 'pending', '2026-05-01T02:17:00Z'),
  ('o_77104', 'u_001', 'p_012', 'shipped', '2026-04-28T12:05:00Z'),
  ('o_88123', 'u_002', 'p_011', 'paid', '2026-04-30T06:52:00Z'),
  ('o_99812', 'u_001', 'p_001', 'paid', '2026-04-30T13:26:00Z'))
INSERT INTO orders
SELECT id, user_id, sku, 1, price, status, address, created_at, NULL, NULL
FROM fixed JOIN products USING (sku) JOIN homes USING (user_id);

-- The other 4,995: one id in every 18, with `a` and `b` from two Lehmer generators as the dice.
WITH RECURSIVE
  dice (slot, a, b) AS (
    SELECT 0, 20260501, 19491001
    UNION ALL
    SELECT slot + 1, a * 48271 % 2147483647, b * 69621 % 2147483647 FROM dice WHERE slot < 4999
  )
INSERT INTO orders
SELECT
  'o_' || (10000 + slot * 18 + a % 17),
  user_id,
  sku,
  1 + (a % 7 = 0) + (a % 21 = 0),
  round(price * 100) * (1 + (a % 7 = 0) + (a % 21 = 0)) / 100,
  CASE
    WHEN b % 100 < 7 THEN 'pending'
    WHEN b % 100 < 25 THEN 'paid'
    WHEN b % 100 < 42 THEN 'shipped'
    WHEN b % 100 < 89 THEN 'delivered'
    WHEN b % 100 < 95 THEN 'cancelled'
    ELSE 'refunded'
  END,
  address,
  -- Minutes before the shop's `now`: an order that has come further is older.
  replace(datetime(1777629600 - 60 * CASE
    WHEN b % 100 < 7 THEN 10 + a % 1399
    WHEN b % 100 < 25 THEN 30 + a % 2833
    WHEN b % 100 < 42 THEN 2880 + a % 5749
    ELSE 7200 + a % 36007
  END, 'unixepoch'), ' ', 'T') || 'Z',
  iif(b % 100 >= 95, round(price * 100) * (1 + (a % 7 = 0) + (a % 21 = 0)) / 100, NULL),
  CASE
    WHEN b % 100 >= 95 THEN '["Arrived damaged","Not as described","Stopped working"]' ->> (a % 3)
    WHEN b % 100 >= 89 THEN '["Ordered by mistake","No longer needed","Found a lower price"]' ->> (a % 3)
  END
FROM dice
CROSS JOIN homes ON homes.n = a / 1000 % 500 + 1
CROSS JOIN products ON products.rowid = b / 1000 % 200 + 1
WHERE slot NOT IN (2500, 3128, 3728, 4340, 4989); -- the fixed orders' slots

DROP TABLE homes;

INSERT INTO faq VALUES
  (1, 'en', 'How long does a refund take to arrive?',
    'A refund brings your money back in 3 to 5 working days.'),
  (2, 'en', 'Where does my refund go, to which card or account?',
    'It goes back to the original payment method. We cannot send it anywhere else.'),
  (3, 'en', 'Can a refund be more than I paid, as compensation?',
    'No. A refund is never more than the order''s total.'),
  (4, 'en', 'Can I get a partial refund?',
    'Yes. An order can be refunded once, for any amount up to its total.'),
  (5, 'en', 'What is your return policy, and how many days do I have?',
    'You can return goods within 30 days of delivery, with no reason needed.'),
  (6, 'en', 'Who pays the postage for a return?',
    'We do. Return postage is free, and a courier collects the parcel.'),
  (7, 'en', 'Can I exchange an item for another size or colour?',
    'We do not exchange directly. Ask for a refund and place a new order.'),
  (8, 'en', 'What if my item arrives damaged or broken?',
    'Give us the order number and we will refund it, up to the full total.'),
  (9, 'en', 'What if I received the wrong item, or a part is missing?',
    'Keep the packaging and give us the order number for a full or partial refund.'),
  (10, 'en', 'When can I cancel an order?',
    'At any time before it ships. After that you can ask for a refund instead.'),
  (11, 'en', 'Is there a cancellation fee?',
    'No, cancelling is free, and anything you paid comes back automatically.'),
  (12, 'en', 'Can a cancelled order be restored?',
    'No. Cancelling is final, so please place a new order.'),
  (13, 'en', 'Can I change the shipping address after ordering?',
    'Yes, until the order ships. After that the address is fixed.'),
  (14, 'en', 'Can I change the quantity or add items to an order?',
    'No. Cancel it before it ships and order again.'),
  (15, 'en', 'Can I leave a note or instructions for the courier?',
    'Yes. Tell us the order number and the note, and we will add it.'),
  (16, 'en', 'How soon are orders dispatched from the warehouse?',
    'Orders ship within 48 hours of payment.'),
  (17, 'en', 'How long does delivery take?',
    'Delivery takes 2 to 4 days after shipping, or up to 7 to remote areas.'),
  (18, 'en', 'Is there a shipping fee or cost?',
    'Standard shipping is free on every order, with no minimum.'),
  (19, 'en', 'Do you offer express or next-day delivery?',
    'Yes, in major cities, for 15 yuan paid to the courier. Choose it at checkout.'),
  (20, 'en', 'Do you ship abroad, to international or overseas addresses?',
    'No, we deliver only within mainland China.'),
  (21, 'en', 'Which courier company do you use?',
    'SF Express or ZTO, depending on the address.'),
  (22, 'en', 'How do I track my parcel?',
    'The tracking number is under My Orders in the app once the order ships.'),
  (23, 'en', 'Do you deliver on weekends and public holidays?',
    'Yes, every day except the first 3 days of the Spring Festival.'),
  (24, 'en', 'What happens if nobody is home?',
    'The courier tries 2 more times, or leaves the parcel in a locker if you agree.'),
  (25, 'en', 'What if my parcel is lost or late?',
    'If tracking has not moved for 7 days, contact us for a full refund.'),
  (26, 'en', 'Can I pick up my order at a physical store?',
    'No. We sell online only and have no stores.'),
  (27, 'en', 'Which payment methods do you accept?',
    'Alipay, WeChat Pay, UnionPay and major credit cards.'),
  (28, 'en', 'Can I pay the courier in cash?',
    'No, there is no cash on delivery. Orders are paid online before they ship.'),
  (29, 'en', 'Can I pay in instalments?',
    'Orders over 500 yuan can be split into 3 or 6 interest-free monthly installments.'),
  (30, 'en', 'How long is an unpaid order kept?',
    'A pending order is held for 24 hours, then closed.'),
  (31, 'en', 'Why did my payment fail?',
    'Usually because of a bank limit. Try another method; a failed payment costs nothing.'),
  (32, 'en', 'What if I was charged twice?',
    'A duplicate charge is reversed automatically within 24 hours.'),
  (33, 'en', 'How do I get an invoice or receipt?',
    'Request an electronic invoice (fapiao) under My Orders within 90 days. It comes by email.'),
  (34, 'en', 'Can I get a VAT invoice for my company?',
    'Yes. Enter the company name and tax number when you request it.'),
  (35, 'en', 'How do I use a coupon or discount code?',
    'Enter it at checkout. One coupon applies to each order, and none can be added later.'),
  (36, 'en', 'What if the price drops after I buy?',
    'If our price drops within 7 days, claim the difference under Price Protection in the app.'),
  (37, 'en', 'Do you sell gift cards?',
    'Yes, from 50 to 1000 yuan. They are valid for 3 years.'),
  (38, 'en', 'Do you offer gift wrapping?',
    'Yes, for free. Ask us to add a note to the order before it ships.'),
  (39, 'en', 'How long is the warranty or guarantee?',
    'Electronics and appliances have a warranty of 12 months from delivery.'),
  (40, 'en', 'How do I get something repaired?',
    'Book a repair under After-sales in the app. It takes about 10 working days.'),
  (41, 'en', 'Are your products genuine?',
    'Yes. Everything comes directly from the brand, and we sell no fakes.'),
  (42, 'en', 'When will a sold-out item be back in stock?',
    'Usually within 2 weeks. Tap Notify Me on its page to be told.'),
  (43, 'en', 'What are the membership levels, and how do I become a gold member?',
    'Regular, silver from 2000 yuan spent in a year, and gold from 5000.'),
  (44, 'en', 'How do loyalty points work?',
    'You earn 1 point for each yuan, and 100 points take 1 yuan off.'),
  (45, 'en', 'How do I reset a forgotten password?',
    'Tap Forgot Password on the login page, and we text you a code.'),
  (46, 'en', 'How do I change my phone number or email?',
    'Under Settings in the app. Support cannot change them for you.'),
  (47, 'en', 'How do I delete my account?',
    'Under Settings in the app, once no order is open. It takes 15 days.'),
  (48, 'en', 'Is my personal data kept private?',
    'Yes. We never give a customer''s details to another person, family included.'),
  (49, 'en', 'What are customer service''s opening hours?',
    'This chat is always open. Human staff work from 9:00 to 21:00 every day.'),
  (50, 'en', 'How do I make a complaint?',
    'Ask for a human colleague in this chat. Complaints are answered within 24 hours.'),
  (51, 'zh', '退款多久能到账？', '退款会在3到5个工作日内到账。'),
  (52, 'zh', '退款退到哪里，能退到别的卡或账户吗？', '退款按原支付方式原路退回，不能转到其他账户。'),
  (53, 'zh', '退款能超过实付金额作为赔偿吗？', '不能，退款不会超过订单总额。'),
  (54, 'zh', '可以只退一部分钱吗？', '可以部分退款。每个订单只能退一次，金额不超过订单总额。'),
  (55, 'zh', '退货政策是什么，几天内可以退货？', '签收后30天内可以无理由退货。'),
  (56, 'zh', '退货的运费由谁承担？', '退货运费由我们承担，快递员免费上门取件。'),
  (57, 'zh', '可以换货，换尺码或颜色吗？', '不支持直接换货，请先退款再重新下单。'),
  (58, 'zh', '收到的商品破损或坏了怎么办？', '请提供订单号，我们可以为您退款，最高为订单全额。'),
  (59, 'zh', '发错货或者少件漏发怎么办？', '请保留包装并提供订单号，可以全额或部分退款。'),
  (60, 'zh', '什么情况下可以取消订单？', '发货前随时可以取消，发货后可以改为申请退款。'),
  (61, 'zh', '取消订单要收手续费吗？', '取消免费，已付的款项会自动退回。'),
  (62, 'zh', '取消的订单还能恢复吗？', '不能恢复，请重新下单。'),
  (63, 'zh', '下单后还能修改收货地址吗？', '发货前可以修改，发货后不能再改。'),
  (64, 'zh', '下单后能改数量或加商品吗？', '不能，请在发货前取消并重新下单。'),
  (65, 'zh', '可以给快递员留言或加备注吗？', '可以，告诉我们订单号和备注内容即可。'),
  (66, 'zh', '付款后多久发货？', '付款后48小时内从仓库发货。'),
  (67, 'zh', '快递几天能送到，配送要多久？', '发货后2到4天送达，偏远地区最多7天。'),
  (68, 'zh', '运费多少钱，包邮吗？', '所有订单的标准配送都免费包邮，没有门槛。'),
  (69, 'zh', '有加急配送或次日达吗？', '主要城市可在结算时选择次日达，加急费15元，付给快递员。'),
  (70, 'zh', '可以寄到国外、海外或港澳台吗？', '不可以，目前只配送中国大陆地区。'),
  (71, 'zh', '你们用哪家快递公司？', '根据地址发顺丰或中通。'),
  (72, 'zh', '怎么查询物流和快递单号？', '发货后可在App的“我的订单”里查看物流。'),
  (73, 'zh', '周末和节假日送货吗？', '除春节前3天外，每天都配送。'),
  (74, 'zh', '送货时家里没人怎么办？', '快递员会再送2次，经您同意也可以放快递柜。'),
  (75, 'zh', '包裹丢了或者迟迟不到怎么办？', '物流7天没有更新，可以联系我们全额退款。'),
  (76, 'zh', '有实体门店可以自提吗？', '没有，我们只在线上销售。'),
  (77, 'zh', '支持哪些支付方式，怎么付款？', '支持支付宝、微信支付、银联和主流信用卡。'),
  (78, 'zh', '支持货到付款或现金吗？', '不支持，订单需要先在线支付。'),
  (79, 'zh', '可以分期付款吗？', '满500元的订单可以分3期或6期，免息。'),
  (80, 'zh', '未付款的订单会保留多久？', '待付款订单保留24小时，超时自动关闭。'),
  (81, 'zh', '支付失败是什么原因？', '通常是银行限额，请换一种方式，失败的支付不会扣款。'),
  (82, 'zh', '重复扣款、被扣了两次钱怎么办？', '重复扣的款会在24小时内自动退回。'),
  (83, 'zh', '怎么开发票？', '90天内可在“我的订单”申请电子发票，会发到您的邮箱。'),
  (84, 'zh', '能开公司抬头的增值税专票吗？', '可以，申请时填写公司名称和税号即可。'),
  (85, 'zh', '优惠券或折扣码怎么用？', '结算时输入即可，每单限用一张，下单后不能补用。'),
  (86, 'zh', '买完降价了能补差价吗，有保价吗？', '7天内降价，可在App的“价格保护”里申请差价。'),
  (87, 'zh', '有礼品卡卖吗？', '有，面值50到1000元，有效期3年。'),
  (88, 'zh', '可以做礼物包装吗？', '可以，免费。发货前让我们在订单上备注即可。'),
  (89, 'zh', '保修期、质保是多久？', '电子产品和家电自签收起保修12个月。'),
  (90, 'zh', '怎么申请维修？', '在App的“售后”里预约维修，约需10个工作日。'),
  (91, 'zh', '商品是正品吗？', '是正品，全部由品牌直接供货，没有假货。'),
  (92, 'zh', '缺货的商品什么时候补货？', '一般2周内补货，可在商品页点“到货提醒”。'),
  (93, 'zh', '会员有哪些等级，怎么升级金卡？', '分普通、银卡和金卡，一年消费满2000元升银卡，满5000元升金卡。'),
  (94, 'zh', '积分怎么获得和使用？', '每消费1元得1积分，100积分抵1元。'),
  (95, 'zh', '忘记密码、登录不了怎么办？', '在登录页点“忘记密码”，用短信验证码重置。'),
  (96, 'zh', '怎么更换绑定的手机号或邮箱？', '请在App的“设置”里修改，客服不能代改。'),
  (97, 'zh', '怎么注销账号？', '没有进行中的订单时，可在App的“设置”里注销，需要15天。'),
  (98, 'zh', '个人信息和隐私会被泄露吗？', '不会。我们不向任何其他人提供顾客信息，家人也不例外。'),
  (99, 'zh', '客服的工作时间是几点到几点？', '在线客服全天服务，人工客服每天9:00到21:00上班。'),
  (100, 'zh', '怎么投诉？', '在对话中要求转人工即可，投诉会在24小时内答复。');
