import { defineMessages } from '../define.ts';

/** The build writes these into the page's HTML, since a browser that needs them cannot run the rest. */
export const oldBrowserMessages = defineMessages({
  en: {
    tooOld:
      'This browser is too old for Rehearsal. It needs iOS or Safari 16.4, Chrome 111 or Firefox 121, or later. Update it, or open this address on another device.',
    noWebAssembly:
      'Rehearsal needs WebAssembly, which is turned off in this browser. In Lockdown Mode, exclude this site in Website Settings.',
  },
  zh: {
    tooOld:
      '这个浏览器太旧，无法运行 Rehearsal。需要 iOS 或 Safari 16.4、Chrome 111、Firefox 121 或更新的版本。请升级，或在另一台设备上打开这个地址。',
    noWebAssembly:
      'Rehearsal 需要 WebAssembly，但这个浏览器已将其关闭。如果开启了锁定模式，请在“网站设置”中排除本网站。',
  },
});
