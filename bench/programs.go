package main

import (
	"os"
	"path/filepath"
	"strings"
)

// built returns the path of a program, which it builds on first use.
func (b *bench) built(name string, compile ...string) string {
	path := filepath.Join(b.folder, name)
	if _, err := os.Stat(path); err != nil {
		command{args: append([]string{compile[0], compile[1], "-o", path}, compile[2:]...)}.run()
	}
	return path
}

// program is the path of our own.
func (b *bench) program() string { return b.built("cpsolve", "go", "build", "./cmd/cpsolve") }

// runBy returns the same command for another program.
func (c command) runBy(program string) command {
	c.args = append([]string{program}, c.args[1:]...)
	return c
}

// cpsolve is our command with the given arguments, on one thread unless they say otherwise.
func (b *bench) cpsolve(args ...string) command {
	c := command{args: append([]string{b.program()}, args...)}
	if !strings.Contains(strings.Join(args, " "), "--jobs") {
		c = c.with("--jobs", "1")
	}
	// These statuses are answers: no solution, a time-out, and several solutions.
	c.allowed = []int{1, 3, 4}
	return c
}

// withoutLibc builds a program that need not load the C library, and returns its path.
func (b *bench) withoutLibc() string {
	path := filepath.Join(b.folder, "cpsolve-static")
	command{args: []string{"env", "CGO_ENABLED=0", "go", "build", "-o", path, "./cmd/cpsolve"}}.run()
	return path
}

// peer is a program of bench/peers with the given arguments.
func (b *bench) peer(name string, args ...string) command {
	source := filepath.Join("bench", "peers", name)
	compile := []string{"gcc", "-O2", source + ".c"}
	if strings.HasPrefix(name, "gecode") {
		compile = []string{
			"g++", "-O2", "-std=c++17", source + ".cpp",
			"-lgecodesearch", "-lgecodeminimodel", "-lgecodeint", "-lgecodekernel", "-lgecodesupport",
		}
	}
	return command{args: append([]string{b.built(name, compile...)}, args...)}
}

// file saves an input, and returns its path.
func (b *bench) file(name, content string) string {
	path := filepath.Join(b.folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		failf("%v", err)
	}
	return path
}
