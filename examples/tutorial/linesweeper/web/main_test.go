package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestPageBuildsFromAnotherModule(t *testing.T) {
	site := t.TempDir()
	if out, err := exec.Command("go", "run", ".", "--output", site).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for name, want := range map[string]string{
		"index.html":   "<script",
		"engine.wasm":  "Draw one loop past the numbers",
		"licences.txt": "The cpsolve authors",
	} {
		if content, err := os.ReadFile(filepath.Join(site, name)); !bytes.Contains(content, []byte(want)) {
			t.Errorf("%s lacks %q (%v)", name, want, err)
		}
	}
}
