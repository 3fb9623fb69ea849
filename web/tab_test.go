package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// patience is how long any one thing may take. Only a failing test waits that long.
const patience = time.Minute

// A device is a screen, and a way to point at it.
type device struct {
	width, height int
	touch         bool
}

var (
	desktop = device{1280, 800, false}
	phone   = device{360, 640, true}
)

// A tab is a browser tab that starts with no saved work. Its test fails on any error in
// the console, which is where a breach of the page's security policy shows too,
// and on any request to another site.
type tab struct {
	testing.TB
	device
	ctx       context.Context
	site      string
	downloads string

	complaints []string
	expected   []string
}

type params = map[string]any

// visit opens the site, and waits for the engine. It skips the first screen, whose pictures take time.
func visit(t testing.TB, on device) *tab {
	needChromium(t)
	p := newTab(t, on, staticHost(t, must(siteFolder())(t), nil))
	p.do(chromedp.Navigate(p.site + "#/open"))
	p.find("button", "Open puzzle")
	return p
}

func newTab(t testing.TB, on device, site string) *tab {
	ctx, cancel := chromedp.NewContext(must(browser())(t), chromedp.WithNewWindow(false))
	p := &tab{TB: t, device: on, ctx: ctx, site: site, downloads: t.TempDir()}
	console, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	var watchers sync.WaitGroup
	watchers.Go(func() {
		for said, err := range console {
			if err == nil && (said.Type == chromedp.ConsoleError || said.Type == chromedp.ConsoleException) {
				p.complaints = append(p.complaints, said.Text)
			}
		}
	})
	watchers.Go(func() {
		for sent, err := range requests {
			if err == nil && !strings.HasPrefix(sent.Request.URL, site) && !strings.HasPrefix(sent.Request.URL, "blob:") {
				t.Errorf("a request left the site: %s", sent.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		cancel()
		watchers.Wait()
		for _, complaint := range p.complaints {
			if !slices.ContainsFunc(p.expected, func(part string) bool { return strings.Contains(complaint, part) }) {
				t.Errorf("in the console: %s", complaint)
			}
		}
	})
	p.call("Emulation.setDeviceMetricsOverride", params{"width": on.width, "height": on.height, "deviceScaleFactor": 1, "mobile": on.touch}, nil)
	p.call("Emulation.setTouchEmulationEnabled", params{"enabled": on.touch}, nil)
	p.call("Emulation.setFocusEmulationEnabled", params{"enabled": true}, nil)
	p.call("Browser.setDownloadBehavior", params{"behavior": "allow", "downloadPath": p.downloads}, nil)
	if address := must(url.Parse(site))(t); address.Host != "" {
		p.call("Storage.clearDataForOrigin", params{"origin": "http://" + address.Host, "storageTypes": "local_storage"}, nil)
	}
	return p
}

// expectInConsole allows errors that contain any of these.
func (p *tab) expectInConsole(parts ...string) { p.expected = append(p.expected, parts...) }

func (p *tab) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// try sends a command of the DevTools protocol.
func (p *tab) try(method string, with params, result any) error {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	var raw json.RawMessage
	if err := chromedp.FromContext(ctx).Target.Call(ctx, method, with, &raw); err != nil || result == nil {
		return err
	}
	return json.Unmarshal(raw, result)
}

func (p *tab) call(method string, with params, result any) {
	p.Helper()
	p.check(p.try(method, with, result))
}

func (p *tab) do(action chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	p.check(chromedp.Do(ctx, action))
}

// navigate loads an address afresh, even if only its fragment is new.
func (p *tab) navigate(address string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"))
	p.do(chromedp.Navigate(address))
}

// goTo changes the address's fragment, as a link within the page does.
func (p *tab) goTo(fragment string) { evaluate[any](p, "location.hash = $1", fragment) }

func (p *tab) reload() { p.do(chromedp.Reload()) }

// evaluate returns the value of an expression, in which $1 and $2 are the arguments. It waits for a promise.
func evaluate[T any](p *tab, expression string, args ...any) T {
	p.Helper()
	for i, arg := range args {
		expression = strings.ReplaceAll(expression, fmt.Sprint("$", i+1), string(must(json.Marshal(arg))(p)))
	}
	var reply struct {
		Result           struct{ Value T }
		ExceptionDetails json.RawMessage
	}
	p.call("Runtime.evaluate", params{"expression": expression, "returnByValue": true, "awaitPromise": true}, &reply)
	if reply.ExceptionDetails != nil {
		p.Fatalf("%s: %s", expression, reply.ExceptionDetails)
	}
	return reply.Result.Value
}

// text is all that the page shows.
func (p *tab) text() string { return evaluate[string](p, "document.body.innerText") }

func (p *tab) waitFor(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(patience); !holds(); <-time.After(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("waited in vain for %s. The page says:\n%s", what, p.text())
		}
	}
}

// see waits until the page shows each text.
func (p *tab) see(texts ...string) {
	p.Helper()
	for _, text := range texts {
		p.waitFor(fmt.Sprintf("%q", text), func() bool { return strings.Contains(p.text(), text) })
	}
	p.fitsTheScreen()
}

func (p *tab) fitsTheScreen() {
	p.Helper()
	if width := evaluate[int](p, "document.documentElement.scrollWidth"); width > p.width {
		p.Errorf("the page is %d pixels wide, on a screen of %d:\n%s", width, p.width, p.text())
	}
}

// downloaded waits for a saved file, and returns its content.
func (p *tab) downloaded(extension string) string {
	p.Helper()
	var content []byte
	p.waitFor("a saved "+extension, func() bool {
		if names := must(filepath.Glob(filepath.Join(p.downloads, "*"+extension)))(p); len(names) > 0 {
			content, _ = os.ReadFile(names[0]) // the browser may be moving it into place
		}
		return len(content) > 0
	})
	return string(content)
}
