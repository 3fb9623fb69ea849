package fzn

import (
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
)

//go:embed mznlib
var library embed.FS

const libraryName = "cpsolve-mznlib"

func installSelf(dir string, stdout io.Writer) error {
	executable, err := os.Executable()
	if err != nil {
		return err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	if err := install(dir, executable); err != nil {
		return fmt.Errorf("cannot install: %w", err)
	}
	_, err = fmt.Fprintf(stdout, "Installed. With MZN_SOLVER_PATH=%s, run: minizinc --solver cpsolve MODEL.mzn\n", dir)
	return err
}

// install writes a solver configuration that runs executable, and its library.
func install(dir, executable string) error {
	// A file left by another release could declare a constraint that this one lacks.
	if err := os.RemoveAll(filepath.Join(dir, libraryName)); err != nil {
		return err
	}
	files, err := fs.Sub(library, "mznlib")
	if err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(dir, libraryName), files); err != nil {
		return err
	}
	configuration, err := json.MarshalIndent(map[string]any{
		"id":             "com.github.cpsolve.cpsolve",
		"name":           "cpsolve",
		"description":    "A constraint solver that learns from conflicts",
		"version":        version(),
		"executable":     []string{executable, "fzn"},
		"mznlib":         libraryName,
		"tags":           []string{"cp", "lcg", "int"},
		"stdFlags":       []string{"-a", "-n", "-i", "-f", "-s", "-t", "-p", "-r"},
		"extraFlags":     [][]string{{"--gap", "Stop once the objective is within this share of its bound", "float", "0.0"}},
		"supportsFzn":    true,
		"needsSolns2Out": true,
	}, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "cpsolve.msc"), append(configuration, '\n'), 0o666)
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "0.0.0"
}
