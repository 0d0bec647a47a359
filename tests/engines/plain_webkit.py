"""WebKitGTK with no driver, under which it cannot print and has no cache on disk.

The system's Python runs this, as that has the GTK bindings. The arguments are a proxy's port, and
a cookie's name, value and host. Each line of input is an order in JSON, and gets a line in answer.
"""

import json
import signal
import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "Soup": "3.0", "WebKit2": "4.1"})
from gi.repository import GLib, Gtk, Soup, WebKit2  # noqa: E402

PAPERS = {"A4": Gtk.PAPER_NAME_A4, "Letter": Gtk.PAPER_NAME_LETTER}
MARGIN_MM = 11  # as in print.css; GTK would scale the pages to fit any other
PATIENCE_SECONDS = 90


def wait_for(source, event, is_it=lambda *_: True):
    loop = GLib.MainLoop()
    handler = source.connect(event, lambda _, *facts: is_it(*facts) and loop.quit())
    loop.run()
    source.disconnect(handler)


def result_of(call, *arguments):
    loop, results = GLib.MainLoop(), []
    call(*arguments, None, lambda _, result: (results.append(result), loop.quit()))
    loop.run()
    return results[0]


class Browser:
    def __init__(self, proxy_port, *cookie):
        self.view = WebKit2.WebView()
        data = self.view.get_website_data_manager()
        proxy = WebKit2.NetworkProxySettings.new(f"http://127.0.0.1:{proxy_port}", None)
        data.set_network_proxy_settings(WebKit2.NetworkProxyMode.CUSTOM, proxy)
        result_of(data.get_cookie_manager().add_cookie, Soup.Cookie.new(*cookie, "/", -1))
        Gtk.Window(default_width=1024, default_height=768, child=self.view).show_all()

    def open(self, address):
        self.view.load_uri(address)
        wait_for(self.view, "load-changed", lambda step: step == WebKit2.LoadEvent.FINISHED)

    def holds(self, condition):
        result = result_of(self.view.evaluate_javascript, condition, -1, None, None)
        return self.view.evaluate_javascript_finish(result).to_boolean()

    def print(self, address, paper, file):
        if address != self.view.get_uri():
            self.open(address)
        page = Gtk.PageSetup()
        page.set_paper_size(Gtk.PaperSize.new(PAPERS[paper]))
        for side in ("top", "right", "bottom", "left"):
            getattr(page, f"set_{side}_margin")(MARGIN_MM, Gtk.Unit.MM)
        settings = Gtk.PrintSettings()
        settings.set_printer("Print to File")
        settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, Path(file).as_uri())
        job = WebKit2.PrintOperation(web_view=self.view, page_setup=page, print_settings=settings)
        GLib.idle_add(job.print_)
        wait_for(job, "finished")


if __name__ == "__main__":
    signal.alarm(PATIENCE_SECONDS)
    browser = Browser(*sys.argv[1:])
    for line in sys.stdin:
        signal.alarm(PATIENCE_SECONDS)
        name, *arguments = json.loads(line)
        print(json.dumps(getattr(browser, name)(*arguments)), flush=True)
