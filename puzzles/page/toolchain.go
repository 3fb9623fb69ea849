//go:build !js

package page

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// goForBrowser runs the go command with the browser as its target, and returns what it prints.
func goForBrowser(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%sgo %s: %w\nBuilding the page needs the go command, and must be done within the program's module", &complaints, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// compile returns a main package as WebAssembly.
func compile(ctx context.Context, mainPackage string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "cpsolve-page-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, engineFile)
	if _, err := goForBrowser(ctx, slices.Concat([]string{"build", "-o", out}, buildFlags(), []string{mainPackage})...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// licences returns the notices of Go and of each module that a main package links.
func licences(ctx context.Context, mainPackage, goRoot string) ([]byte, error) {
	modules, err := goForBrowser(ctx, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", mainPackage)
	if err != nil {
		return nil, err
	}
	lines := strings.FieldsFunc("Go "+goRoot+"\n"+modules, func(r rune) bool { return r == '\n' })
	slices.Sort(lines)
	notices := []byte("This page contains the following software and fonts.\n")
	for _, line := range slices.Compact(lines) {
		name, dir, _ := strings.Cut(line, " ")
		if dir == "" { // vendored, and then go does not say where
			notices = fmt.Appendf(notices, "\n\n======== %s ========\n\nSee that module for its licence.\n", name)
			continue
		}
		files, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if file.IsDir() || !isNotice(file.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(dir, file.Name()))
			if err != nil {
				return nil, err
			}
			notices = fmt.Appendf(notices, "\n\n======== %s: %s ========\n\n%s", name, file.Name(), text)
		}
	}
	return notices, nil
}

func isNotice(name string) bool {
	return filepath.Ext(name) != ".go" && slices.ContainsFunc([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE"}, func(start string) bool {
		return strings.HasPrefix(strings.ToUpper(name), start)
	})
}
