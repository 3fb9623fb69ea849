package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// All tests share one build of the site, and one browser.
var (
	scratch      string
	closeBrowser = func() {}
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "cpsolve-web"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	defer func() { closeBrowser() }()
	m.Run()
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// execute runs a program, and returns what it prints.
func execute(program string, args ...string) (string, error) {
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s %s: %w\n%s", program, strings.Join(args, " "), err, out)
	}
	return string(out), err
}

// program builds a main package at its first use.
func program(name, mainPackage string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		path := filepath.Join(scratch, name+".exe")
		_, err := execute("go", "build", "-o", path, mainPackage)
		return path, err
	})
}

var (
	webCommand    = program("web", ".")
	nativeCommand = program("cpsolve", "../cmd/cpsolve")
)

var siteFolder = sync.OnceValues(func() (string, error) {
	web, err := webCommand()
	folder := filepath.Join(scratch, "new", "site")
	if err == nil {
		_, err = execute(web, "--output", folder)
	}
	return folder, err
})

// staticHost serves a folder as a plain host might: in a subfolder, and with no knowledge of WebAssembly.
// It returns the site's address. A handler in `instead` stands in for the file of its name.
func staticHost(t testing.TB, folder string, instead map[string]http.HandlerFunc) string {
	const subfolder = "/some/puzzles/"
	files := http.FileServer(http.Dir(folder))
	host := httptest.NewServer(http.StripPrefix(subfolder, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if filepath.Ext(r.URL.Path) == ".wasm" {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		if handler := instead[r.URL.Path]; handler != nil {
			handler(w, r)
		} else {
			files.ServeHTTP(w, r)
		}
	})))
	t.Cleanup(host.Close)
	return host.URL + subfolder
}

var browser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	closeBrowser = stop
	return ctx, chromedp.Do(ctx)
})

func needChromium(t testing.TB) {
	if _, err := exec.LookPath("chromium"); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal(err)
		}
		t.Skip("this test drives a browser, and needs chromium on the PATH")
	}
}
