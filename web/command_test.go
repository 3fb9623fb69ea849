package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestOutputHoldsTheSiteAndItsLicences(t *testing.T) {
	folder := must(siteFolder())(t)
	if declarations := must(filepath.Glob(filepath.Join(folder, "*.ts")))(t); len(declarations) > 0 {
		t.Errorf("the site has %v", declarations)
	}
	licences := must(os.ReadFile(filepath.Join(folder, "licences.txt")))(t)
	for _, want := range []string{"The Go Authors", "The cpsolve authors", "SIL OPEN FONT LICENSE", "fpdf"} {
		if !bytes.Contains(licences, []byte(want)) {
			t.Errorf("the licences lack %q", want)
		}
	}
}

// An address without the version would be a second copy of a module, and could be an old one.
func TestEveryAddressHasTheVersion(t *testing.T) {
	folder := must(siteFolder())(t)
	bare := regexp.MustCompile(`(from |import |new URL\(|src=|href=)["'][^"'?#]+\.(js|css|wasm|svg)["']`)
	for _, file := range must(os.ReadDir(folder))(t) {
		if extension := filepath.Ext(file.Name()); extension == ".js" || extension == ".html" {
			if found := bare.Find(must(os.ReadFile(filepath.Join(folder, file.Name())))(t)); found != nil {
				t.Errorf("%s has %s", file.Name(), found)
			}
		}
	}
}

func TestBadArgumentsAreRefused(t *testing.T) {
	busy := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer busy.Close()
	for args, want := range map[string]string{
		fmt.Sprint("--port ", busy.Addr().(*net.TCPAddr).Port): "Choose another port",
		"--port 70000":           "70000",
		"site":                   "use --output",
		"--output=":              "needs the name of a folder",
		"--output site --port 1": "no --port",
	} {
		if out, err := execute(must(webCommand())(t), strings.Fields(args)...); err == nil || !strings.Contains(out, want) {
			t.Errorf("%s: %v\n%s", args, err, out)
		}
	}
}

func TestServesUntilInterrupted(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("one process cannot send Ctrl-C to another here")
	}
	server := exec.CommandContext(t.Context(), must(webCommand())(t), "--port", "0")
	out := must(server.StdoutPipe())(t)
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	line := must(bufio.NewReader(out).ReadString('\n'))(t)
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
	for name, contentType := range map[string]string{"": "text/html", "solver.js": "text/javascript", "style.css": "text/css", "engine.wasm": "application/wasm"} {
		response := must(http.Get(address + name))(t)
		served := must(io.ReadAll(response.Body))(t)
		response.Body.Close()
		if !response.Uncompressed || !strings.HasPrefix(response.Header.Get("Content-Type"), contentType) {
			t.Errorf("/%s came with %v", name, response.Header)
		}
		if name != "" && !bytes.Equal(served, must(os.ReadFile(filepath.Join(must(siteFolder())(t), name)))(t)) {
			t.Errorf("/%s is not what --output writes", name)
		}
	}
	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
}
