//go:build !js

package page

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed static
var static embed.FS

const (
	indexFile  = "index.html"
	engineFile = "engine.wasm"
)

// A site is the contents of its files, by name.
type site map[string][]byte

// buildSite returns the site whose engine is a main package.
func buildSite(ctx context.Context, mainPackage string) (site, error) {
	s := site{}
	files, err := static.ReadDir("static")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if contentTypes[path.Ext(file.Name())] == "" { // such as declarations of types
			continue
		}
		if s[file.Name()], err = static.ReadFile("static/" + file.Name()); err != nil {
			return nil, err
		}
	}
	if s[engineFile], err = compile(ctx, mainPackage); err != nil {
		return nil, err
	}
	goRoot, err := goForBrowser(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// This script fits only the release of Go that it comes with.
	if s["wasm_exec.js"], err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, err
	}
	if s["licences.txt"], err = licences(ctx, mainPackage, goRoot); err != nil {
		return nil, err
	}
	s.stamp()
	return s, nil
}

// stamp keeps a browser's cache from mixing two builds. Every address by which one file names another gets the
// site's version, and so does the engine itself, for static/engine.js to check.
func (s site) stamp() {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write([]byte(name))
		hash.Write(s[name])
	}
	version := fmt.Sprintf("%.6x", hash.Sum(nil))
	s[engineFile] = appendCustomSection(s[engineFile], "version", version)

	for target := range s {
		address := "./" + target + "?v=" + version
		if target == engineFile {
			address += fmt.Sprint("&size=", len(s[engineFile]))
		}
		for name, text := range s {
			if name == indexFile {
				text = bytes.ReplaceAll(text, []byte(`="`+target+`"`), []byte(`="./`+target+`"`))
			}
			if name == indexFile || path.Ext(name) == ".js" {
				s[name] = bytes.ReplaceAll(text, []byte(`"./`+target+`"`), []byte(`"`+address+`"`))
			}
		}
	}
}

// appendCustomSection adds a section to a WebAssembly module. It must be under 128 bytes, for its lengths to take one.
func appendCustomSection(module []byte, name, content string) []byte {
	const customSection = 0
	module = append(module, customSection, byte(1+len(name)+len(content)), byte(len(name)))
	return append(module, name+content...)
}

// write puts the site in a folder. It replaces an earlier build's files, and touches no others.
func (s site) write(dir string) error {
	if err := s.checkRoom(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if err := os.WriteFile(filepath.Join(dir, name), s[name], 0o666); err != nil {
			return err
		}
	}
	return nil
}

// checkRoom refuses a folder in which the site would replace files that no build wrote. The engine marks a build's folder.
func (s site) checkRoom(dir string) error {
	var taken []string
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			taken = append(taken, name)
		}
	}
	if len(taken) > 0 && !slices.Contains(taken, engineFile) {
		return fmt.Errorf("%s has its own %s, which the site would replace: choose another folder", dir, strings.Join(taken, ", "))
	}
	return nil
}
