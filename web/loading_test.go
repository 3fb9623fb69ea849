package main

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
)

// hostWithEngine opens a tab for a host that answers requests for the engine in its own way.
func hostWithEngine(t *testing.T, serve func(w http.ResponseWriter, engine []byte)) *tab {
	needChromium(t)
	folder := must(siteFolder())(t)
	engine := must(os.ReadFile(filepath.Join(folder, "engine.wasm")))(t)
	return newTab(t, phone, staticHost(t, folder, map[string]http.HandlerFunc{
		"engine.wasm": func(w http.ResponseWriter, _ *http.Request) { serve(w, engine) },
	}))
}

func TestADownloadThatIsCutShortCanBeTriedAgain(t *testing.T) {
	var mended atomic.Bool
	p := hostWithEngine(t, func(w http.ResponseWriter, engine []byte) {
		if !mended.Load() {
			engine = engine[:len(engine)/2]
		}
		_, _ = w.Write(engine)
	})
	p.navigate(p.site)
	p.see("did not load")
	mended.Store(true)
	p.click("Try again")
	p.find("link", "KenKen")
}

func TestAnEngineOfAnotherBuildIsNoticed(t *testing.T) {
	p := hostWithEngine(t, func(w http.ResponseWriter, engine []byte) {
		other := bytes.Clone(engine)
		other[len(other)-1] = 'x' // the version comes last
		_, _ = w.Write(other)
	})
	p.navigate(p.site)
	p.see("has been updated")
}

func TestWithoutWebAssembly(t *testing.T) {
	p := visit(t, phone)
	p.call("Page.addScriptToEvaluateOnNewDocument", params{"source": "delete globalThis.WebAssembly"}, nil)
	p.reload()
	p.see("needs WebAssembly")
}

func TestOpenedAsAFile(t *testing.T) {
	needChromium(t)
	p := newTab(t, desktop, "file://"+filepath.ToSlash(must(siteFolder())(t))+"/")
	p.expectInConsole("CORS", "ERR_FAILED")
	p.navigate(p.site + "index.html")
	p.see("do not run this page from a file")
}

func TestAWorkerThatBreaksDownIsReplaced(t *testing.T) {
	needChromium(t)
	folder := t.TempDir()
	must(execute("go", "run", "./testdata/fragile", "--output", folder))(t)
	p := newTab(t, desktop, staticHost(t, folder, nil))
	p.navigate(p.site)
	p.start("fragile", "Paste or open")
	for text, want := range map[string]string{"overflow": "stack", "exhaust": "exit status 2"} {
		p.paste("Puzzle text*", text)
		p.click("Open puzzle")
		p.see("broke down", want)
	}
	p.enter("fragile", "sound")
	p.ask("Count solutions")
	p.see("3 solutions")
}
