// A bare WebKit window, run by gjs. WebKit's own MiniBrowser forgets its storage when it is driven, and cannot be as narrow as a phone.
/* global ARGV */
import Gtk from 'gi://Gtk?version=3.0';
import WebKit from 'gi://WebKit2?version=4.1';

const [profile, width, height, language] = ARGV;
Gtk.init(null);
const storage = new WebKit.WebsiteDataManager({ base_data_directory: profile, base_cache_directory: profile });
storage.set_network_proxy_settings(WebKit.NetworkProxyMode.NO_PROXY, null);
const context = WebKit.WebContext.new_with_website_data_manager(storage);
context.set_preferred_languages([language]);
context.set_automation_allowed(true);

const view = new WebKit.WebView({ web_context: context, is_controlled_by_automation: true });
view.connect('close', () => Gtk.main_quit());
const frame = new Gtk.Window({ default_width: Number(width), default_height: Number(height), child: view });
frame.show_all();
view.load_uri('about:blank');

context.connect('automation-started', (_, session) => {
  const application = new WebKit.ApplicationInfo();
  application.set_name('Rehearsal');
  session.set_application_info(application);
  session.connect('create-web-view', () => view);
});
Gtk.main();
