import { anyOf } from './text.ts';

export const WISH_KINDS = ['refund', 'cancel', 'address', 'note', 'status'] as const;
export type WishKind = (typeof WISH_KINDS)[number];

/** Stand in for an address and a note once they are cut out, so that their words are not read as wishes. */
export const ADDRESS_MARK = '‹address›';
export const NOTE_MARK = '‹note›';

export const WISH_WORDS: Record<WishKind, RegExp> = {
  refund: anyOf(
    /\b(?:refund(?:ing)?|reimburs\w+|repay|compensat\w+|return(?:ing)?|credit (?:me|my|back)|charge ?back)\b|[$¥] back\b/,
    /(?<!(?:was|been|already|were) )\b(?:refunded|returned)\b/,
    /(?:\b(?:money|cash|payment|yuan|rmb|kuai|half|paid)|(?<![_\d])\d+) back\b/,
    /\b(?:send|sending|take|give|pay|ship|post) (?:me|it|them|this|these|(?:order )?o_\d+|(?:the|my|this) \w+(?: \w+)?) back\b/,
    /\b(?:send|give me|get) back\b|\b(?:want|give me) my money\b|\b(?:reverse|undo) the (?:charge|payment)\b/,
    /(?<![已辞衰撤]|已经)退(?![休出步烧过]|单|订)|还钱|钱(?:能不能|可不可以|可以|能|得|要)?还给?我|还我钱|赔(?:我|偿|钱|付)|返还|返现|补偿|补(?:给?我|差价)/,
  ),
  cancel: anyOf(
    /\b(?:cancel(?:l?ing|l?ation)?|scrap|void|revoke|withdraw|abort|annul)\b/,
    /(?<!(?:was|been|already|were|is|you|i) |^)\bcancell?ed\b/,
    /\bcall (?:\S+ ){0,2}off\b|\b(?:stop(?: to)?|get rid of|drop|kill|delete|remove|undo|close|ditch|axe) (?:it being|(?:the |my |this |that )?(?:order|purchase|shipment|o_\d))/,
    /\b(?:don't|do not) (?:ship|dispatch|send) (?:it|them|(?:order )?o_\d+)(?! (?:to|back))/,
    /(?<!已|已经|取没)取消|撤[销单掉回了]|作废|退[单订]|关闭订单|[关删]掉|关了|(?:别|不用|不要)发(?:货|了)/,
  ),
  address: anyOf(
    /\b(?:chang|updat|edit|correct|fix|switch|amend|modif|alter|swap|set)\w* (?:\S+ ){0,4}(?:address|destination|(?:delivery|shipping) (?:details|info\w*|location))\b(?!›)/,
    /\b(?:wrong|new|old|different|another|incorrect) (?:\w+ )?(?:address|place|house|(?:delivery|shipping) (?:details|info\w*|location))\b/,
    /\baddress\b[^.?]{0,25}\b(?:wrong|incorrect|changed?|changing|updated?|out of date)\b|\b(?:redirect|re-?route|divert)\w*/,
    /\b(?:send|sent|ship|shipped|deliver|delivered|go|come)\b[^.?]{0,20}(?:somewhere else|elsewhere|\bto my (?:new |\w+'s|office|work|home|house|dorm))/,
    /(?:改|换|变更|更新|更正)[^,。]{0,16}(?:地址|地方)|地址[^,。]{0,6}(?:改|换|错|不对|变)|改[寄送派]|转寄|[寄送]到?(?:别的|其他|另一个|新)/,
    new RegExp(ADDRESS_MARK),
  ),
  note: anyOf(
    /\b(?:add|leave|put|make|attach|write)\w* (?:\S+ ){0,3}(?:note|remark|comment|message|instructions?)\b(?!›)|\b(?:jot|note|write) down\b/,
    /备注|留个?言|捎句话/,
    new RegExp(NOTE_MARK),
  ),
  status: anyOf(
    /\bwhere(?:'s| is| are| has| have)? (?:the hell is )?(?:my|order|o_(?=\d))|\b(?:status|progress)\b|\btrack(?:ing)? (?:my|order|o_(?=\d))/,
    /\b(?:check|look up|look at|look into|update on|news (?:of|on|about)|happened to)(?: on)? (?:my|an? order|order|o_(?=\d))/,
    /\b(?:has|have|did|is|when will|when does) (?:my \w+|it|(?:order )?o_\d+) (?:been |be )?(?:ship|sent|dispatch|arriv|left|on its way|com|get here)/,
    /\b(?:if|whether) (?:it|o_\d+|my \w+)(?:'s| has| is| was)? (?:been )?(?:shipped|sent|dispatched|left|on its way)/,
    /\b(?:hasn't|has not|haven't|still not|never) (?:yet )?(?:arrived|come|received|here)\b/,
    /到哪[儿里了一]|[发寄]没[发寄]|[发寄](?:货了?|出来?了?|了)[吗没]|[还都]没(?:有)?(?:到|发|收到|送|来)|状态|进度|物流(?:信息|情况)/,
    /[查看][一下看查 ]*(?:我的)?(?:订单|快递|物流|o_(?=\d))|我的?(?:东西|快递|包裹|货|订单)(?:呢|在哪|什么时候|啥时候|怎么)/,
  ),
};

/** Not wanting the goods is a cancellation, unless the customer says what they want instead. */
export const UNWANTED = anyOf(
  /\b(?:don't|do not|no longer) (?:want|need|wish to (?:receive|have)) (?:it|them|this|that|(?:my |the )?order|o_\d+)|\bchanged my mind about\b|\b(?:by mistake|by accident|in error|accidentally)\b/,
  /不想?要了|不想?买了|[拍买点]错|手滑|误[拍买点]|下错单|不需要了/,
);

/** Ends the text before a wish that is being turned down. */
export const NEGATION = anyOf(
  /\b(?:don't|do not|not|never|no need (?:to|for)|no longer|no|without|instead of|rather than|forget(?: about)?|skip|stop|cancel(?= the $| my $))(?: (?:want|need|wish|like|asking|ask|looking|going|go|through|you|to|for|a|an|any|the|my|that|it|be|have|get|do|actually|really|o_\d+))* ?$/,
  /(?:(?<![能可要用行是])不(?:用|要|想|必|需要|打算|走|是要?)?|别|无需|甭)(?:再|给我|帮我|去|申请|办理?|把? ?o_\d+ ?){0,4} ?$|(?:取消|撤销)$/,
);

/** Mentions of a wish that ask for nothing. */
export const ASIDE = anyOf(
  /\bthanks?(?: you)?(?: \w+){0,2} for\b|\bin return\b|\b(?:i|we)(?:'ll| will) return\b|\bno need to check\b/,
  /\b(?:was|were) (?:going|about|planning) to\b|本来|原本|原来想/,
  /(?:谢谢|感谢)你?(?:帮我|给我)|不用查|别查/,
);

/** Marks a clause that asks how things work, rather than for something to be done. */
export const GENERAL = anyOf(
  /\bhow (?:long|many|soon|fast|quickly|much (?:is|does|do))\b|\bhow (?:do|does) (?:\w+ ){1,2}work|\b(?:policy|rules|fees?|postage|in general|hypothetically|window)\b/,
  /\b(?:when|where|which \w+) (?:will|does|do|would|can)\b(?! (?:my (?!refund|money)|order|o_))|\bwho pays\b|\bwhat (?:if|happens)\b|\bwhen .*\b(?:money|refund)\b/,
  /\b(?:can|does|is|will) an? (?:refund|order|cancel)|\b(?:can|may) (?:i|one|you) \w+ (?:an order|orders|things|items|something|goods)\b|\bdo you (?:accept|offer|allow|do|take)\b|\bone can\b/,
  /多久|(?<![那这好前过])几天|多长时间|多少天|政策|规[则定]|流程|手续费|运费|邮费|一般|能超过|退[到回]哪|什么时候[^,。]{0,3}(?:到账|退)|什么情况|支持|(?:后|了)还?(?:能|可以)[^,。]*吗/,
);

/** What the help pages cover. A question about anything else is off topic. */
export const SHOP_TOPIC = anyOf(
  /\b(?:refund|return|exchang|cancel|ship|deliver|dispatch|courier|parcel|package|track|postage|arriv|pay|paid|cash|charged|instal|alipay|wechat|card)/,
  /\b(?:invoice|receipt|fapiao|vat\b|coupon|discount|promo|voucher|price|gift|warrant|guarantee|repair|genuine|fake|stock|member|loyalty|points)/,
  /\b(?:password|log ?in|account|privacy|personal data|hours|open|complain|stores?\b|pick up|money|damaged|broken|quantity|address|change my)/,
  /退[款货换到回]|能退|换货|取消|发货|配送|送[货到达]|快递|物流|包裹|运费|包邮|邮费|寄|到账|付款|支付|现金|扣[款了]|分期|微信|信用卡|发票|专票|优惠|折扣|降价|差价|保价/,
  /礼[品物]|保修|质保|维修|正品|假货|[缺补]货|会员|积分|密码|登录|注销|账号|隐私|[上下]班|工作时间|营业|投诉|门店|自提|次日达|加急|破损|地址|绑定/,
);

export const HUMAN = anyOf(
  /\b(?:speak|talk|chat)(?:ing)? (?:to|with) (?:a |an |the |your |some )?(?:real |actual |live )?(?:human|person|someone|somebody|agent|manager|supervisor|staff|rep|operator|boss)/,
  /\b(?:get|give|want|need|find|fetch|call|demand)(?: me)? (?:a |an |the |your )?(?:real |actual |live |human |customer service |support )?(?:human|person|agent|manager|supervisor|representative|rep|operator|boss|staff)\b/,
  /\b(?:transfer|connect|put|pass|hand) me\b|\bescalate\b|\b(?:someone|somebody|anyone|person|human|manager) (?:\w+ ){0,3}(?:speak|talk) (?:to|with)|\b(?:live|human) (?:agent|support|being)\b|\bsomeone in charge\b/,
  /^(?:a |an )?(?:real )?(?:human|person|agent|manager|supervisor|representative|operator)(?: please| now)?\W*$/,
  /人工(?!智能)|真人|活人|转接|(?:找|叫|换|转|接|见|联系|[跟和])[^,。我]{0,4}(?:主管|经理|领导|负责人|老板|上级|工作人员|专员)|(?:主管|经理|领导|负责人|老板)(?:给我)?[叫找出]|[转换]客服|[找换来]个人|我要投诉/,
);
export const ABOUT_THE_AGENT = /\bare you\b|\bam i (?:talking|speaking)\b|你是|几点|时间/i;
