//go:build !js

package page

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWritingKeepsOtherFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a", "b")
	for _, s := range []site{
		{engineFile: []byte("old"), indexFile: []byte("old"), "CNAME": []byte("mine")},
		{engineFile: []byte("new"), indexFile: []byte("new")},
	} {
		if err := s.write(dir); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{engineFile: "new", indexFile: "new", "CNAME": "mine"} {
		if got, err := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
			t.Errorf("%s holds %q (%v)", name, got, err)
		}
	}
}

func TestWritingRefusesToReplaceAnotherSite(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, indexFile), []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := (site{engineFile: nil, indexFile: nil}).write(dir); err == nil || !strings.Contains(err.Error(), indexFile) {
		t.Errorf("the error is %v", err)
	}
	files, _ := os.ReadDir(dir)
	if got, _ := os.ReadFile(filepath.Join(dir, indexFile)); string(got) != "mine" || len(files) != 1 {
		t.Errorf("the folder has %v, and its index holds %q", files, got)
	}
}

func TestAChangeToAnyFileChangesEveryAddress(t *testing.T) {
	indexes := map[string]bool{}
	names := []string{"", engineFile, "app.js", "style.css"}
	for _, changed := range names {
		s := site{indexFile: []byte(`<script src="app.js">`), engineFile: nil, "app.js": nil, "style.css": nil}
		if changed != "" {
			s[changed] = []byte(changed)
		}
		s.stamp()
		indexes[string(s[indexFile])] = true
	}
	if len(indexes) != len(names) {
		t.Errorf("the indexes are %v", indexes)
	}
}
