import type { Assertion } from '../../../../core/domain/domain.ts';
import type { Lang } from '../../../../core/lang.ts';
import { asText } from '../../../tau/arguments.ts';
import { number, objectOf, oneOf, text } from '../../../tau/schema.ts';
import { asFinite } from '../../typed-tools.ts';
import { asBoolean, boolean, NO_ARGUMENTS, orNull, withOptional } from '../arguments.ts';
import { dataWorks, mmsWorks, speedOf } from './network.ts';
import { readPhone, type Phone } from './state.ts';

type Words = Record<Lang, string>;

/** Asserts that something is so, or with `expected_status: false` that it is not. */
function whether(name: string, isSo: (phone: Phone) => boolean, so: Words, notSo: Words): Assertion {
  return {
    name,
    parameters: objectOf({ expected_status: boolean(`Whether ${so.en}.`) }),
    describe: (args) => (args.expected_status ? so : notSo),
    holds: (args, state) => isSo(readPhone({ state })) === asBoolean(args.expected_status, 'expected_status'),
  };
}

function whetherOn(name: string, isOn: (phone: Phone) => boolean, { en, zh }: Words): Assertion {
  return whether(name, isOn, { en: `${en} is on`, zh: `${zh}已开启` }, { en: `${en} is off`, zh: `${zh}已关闭` });
}

export const PHONE_ASSERTIONS: Assertion[] = [
  {
    name: 'assert_service_status',
    parameters: objectOf({ expected_status: oneOf(['connected', 'no_service'], "The phone's connection.") }),
    describe({ expected_status: status }) {
      if (status === 'connected') return { en: 'the phone has service', zh: '手机已连上网络' };
      if (status === 'no_service') return { en: 'the phone has no service', zh: '手机处于无服务状态' };
      return { en: `the phone's connection is ${status}`, zh: `手机的连接状态是 ${status}` };
    },
    holds: (args, state) =>
      readPhone({ state }).device.network_connection_status === asText(args.expected_status, 'expected_status'),
  },
  whether(
    'assert_mobile_data_status',
    dataWorks,
    { en: 'mobile data works', zh: '移动数据可用' },
    { en: 'mobile data does not work', zh: '移动数据不可用' },
  ),
  whether(
    'assert_can_send_mms',
    mmsWorks,
    { en: 'the phone can send picture messages', zh: '手机能发彩信' },
    { en: 'the phone cannot send picture messages', zh: '手机不能发彩信' },
  ),
  {
    name: 'assert_internet_speed',
    parameters: withOptional(
      { expected_speed: number('The least speed, in Mbps.') },
      { expected_desc: text("The speed test's grade, such as 'excellent'.") },
    ),
    describe: ({ expected_speed: mbps, expected_desc: grade }) => ({
      en: `the speed test shows at least ${mbps} Mbps${grade ? `, graded “${grade}”` : ''}`,
      zh: `测速结果不低于 ${mbps} Mbps${grade ? `，评级为“${grade}”` : ''}`,
    }),
    holds(args, state) {
      const { mbps, grade } = speedOf(readPhone({ state }));
      const expected = orNull(asText)(args.expected_desc, 'expected_desc') ?? grade;
      return mbps >= asFinite(args.expected_speed, 'expected_speed') && grade.toLowerCase() === expected.toLowerCase();
    },
  },
  {
    name: 'assert_internet_not_excellent',
    parameters: NO_ARGUMENTS,
    describe: () => ({ en: 'the speed test is graded below “excellent”', zh: '测速评级低于“excellent”' }),
    holds: (_args, state) => speedOf(readPhone({ state })).grade !== 'Excellent',
  },
  whether(
    'assert_mobile_data_usage_exceeded',
    ({ surroundings }) => surroundings.mobile_data_usage_exceeded,
    { en: 'the line has used up its data', zh: '线路的流量已用完' },
    { en: 'the line has data left', zh: '线路还有剩余流量' },
  ),
  whetherOn('assert_airplane_mode_status', ({ device }) => device.airplane_mode, {
    en: 'airplane mode',
    zh: '飞行模式',
  }),
  whetherOn('assert_mobile_roaming_status', ({ device }) => device.roaming_enabled, {
    en: "the phone's data roaming",
    zh: '手机的数据漫游',
  }),
  whetherOn('assert_mobile_data_saver_mode_status', ({ device }) => device.data_saver_mode, {
    en: 'data saver',
    zh: '省流量模式',
  }),
];
