package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

// mayVary are the fields whose value a better search, or better wording, may change. They keep their shape.
var mayVary = []string{"stats", "problem", "conflict", "error", "reason", "text", "steps", "step", "expression"}

// releaseFiles gives, for each release, its directory and the lines of one of its files, less comments.
func releaseFiles(t *testing.T, name string) map[string][]string {
	t.Helper()
	dirs, _ := filepath.Glob("testdata/releases/*")
	if len(dirs) == 0 {
		t.Fatal("no release is recorded")
	}
	files := map[string][]string{}
	for _, dir := range dirs {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		files[dir] = slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool { return line == "" || line[0] == '#' })
	}
	return files
}

func TestReleasedFlags(t *testing.T) {
	t.Parallel()
	for _, lines := range releaseFiles(t, "flags.txt") {
		for _, line := range lines {
			commands, flags, _ := strings.Cut(line, ":")
			for command := range strings.FieldsSeq(commands) {
				for flag := range strings.FieldsSeq(flags) {
					// Flags are parsed before the help is printed.
					output, err := exec.Command("cpsolve", command, flag, "--help").CombinedOutput()
					if err != nil || !bytes.Contains(output, []byte("cpsolve "+command)) {
						t.Errorf("%s %s: %v: %s", command, flag, err, output)
					}
				}
			}
		}
	}
}

func TestReleasedResults(t *testing.T) {
	t.Parallel()
	for dir, lines := range releaseFiles(t, "results.txt") {
		for _, record := range strings.Split("\n"+strings.Join(lines, "\n"), "\n$ ")[1:] {
			parts := strings.SplitN(record+"\n", "\n", 3)
			args, input, _ := strings.Cut(parts[0], " < ")
			terms := strings.Fields(parts[1])[1:]
			command := exec.Command("cpsolve", strings.Fields(args)...)
			command.Dir = dir
			if input != "" {
				text, err := os.ReadFile(filepath.Join(dir, input))
				if err != nil {
					t.Fatal(err)
				}
				command.Stdin = bytes.NewReader(text)
			}
			output, err := command.Output()
			if status := exitStatus(err); strconv.Itoa(status) != terms[0] {
				t.Errorf("%s: exit status %d, but the release gave %s", args, status, terms[0])
			}
			if err := keepsOutput(parts[2], string(output), terms[1:]); err != nil {
				t.Errorf("%s: %v", args, err)
			}
		}
	}
}

func TestWhatCountsAsABreak(t *testing.T) {
	const old = `{"count":2,"solutions":[[1],[2]],"stats":{"nodes":3},"steps":[{"row":1,"cites":[1]},{"row":2}]}`
	for _, c := range []struct {
		from, to string
		breaks   bool
	}{
		{`"count"`, `"new":1,"count"`, false},
		{`[1],[2]`, `[2],[1]`, false},
		{`"nodes":3`, `"nodes":4`, false},
		{`{"row":1,"cites":[1]},`, ``, false},
		{`"count"`, `"total"`, true},
		{`"count":2`, `"count":3`, true},
		{`[1],[2]`, `[1],[3]`, true},
		{`[1],[2]`, `[1]`, true},
		{`"nodes":3`, `"nodes":"3"`, true},
		{`{"row":2}`, `{"line":2}`, true},
		{old, old + old, true},
	} {
		if err := keepsOutput(old, strings.Replace(old, c.from, c.to, 1), nil); (err != nil) != c.breaks {
			t.Errorf("%s for %s: %v", c.to, c.from, err)
		}
	}
}

// keepsOutput says how a program written for the old output could fail on today's.
func keepsOutput(old, now string, varies []string) error {
	if !strings.HasPrefix(old, "{") && !strings.HasPrefix(old, "---\n") {
		if old == now || slices.Contains(varies, "text") && now != "" {
			return nil
		}
		return fmt.Errorf("the output is %q, but was %q", now, old)
	}
	was, oldErr := decodeResults(old, old[0] == '{')
	is, err := decodeResults(now, old[0] == '{')
	return cmp.Or(oldErr, err, keepsValue("results", was, is, slices.Concat(mayVary, varies)))
}

func decodeResults(text string, isJSON bool) (results []any, err error) {
	decode := yaml.NewDecoder(strings.NewReader(text)).Decode
	if isJSON {
		decode = json.NewDecoder(strings.NewReader(text)).Decode
	}
	for {
		var result any
		if err := decode(&result); errors.Is(err, io.EOF) {
			return results, nil
		} else if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
}

// keepsValue allows new fields, and solutions in another order.
func keepsValue(name string, old, now any, varies []string) (err error) {
	if slices.Contains(varies, name) || reflect.TypeOf(old) != reflect.TypeOf(now) {
		return keepsShape(name, []any{old}, now)
	}
	switch old := old.(type) {
	case map[string]any:
		for field, value := range old {
			err = errors.Join(err, keepsValue(field, value, now.(map[string]any)[field], varies))
		}
	case []any:
		now := now.([]any)
		if len(now) != len(old) {
			return fmt.Errorf("%s has %d items, but had %d", name, len(now), len(old))
		}
		if name == "solutions" {
			for _, list := range [][]any{old, now} {
				slices.SortFunc(list, func(a, b any) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
			}
		}
		for i := range old {
			err = errors.Join(err, keepsValue("an item of "+name, old[i], now[i], varies))
		}
	default:
		if old != now {
			return fmt.Errorf("%s is %v, but was %v", name, now, old)
		}
	}
	return err
}

// keepsShape checks that now has the type of the old examples, and the fields that all of them have.
func keepsShape(name string, examples []any, now any) (err error) {
	if len(examples) == 0 {
		return nil
	}
	if reflect.TypeOf(examples[0]) != reflect.TypeOf(now) {
		return fmt.Errorf("%s is %#v, but was like %#v", name, now, examples[0])
	}
	switch now := now.(type) {
	case map[string]any:
		for field := range examples[0].(map[string]any) {
			var values []any
			for _, example := range examples {
				values = append(values, example.(map[string]any)[field])
			}
			if !slices.Contains(values, nil) {
				err = errors.Join(err, keepsShape(field, values, now[field]))
			}
		}
	case []any:
		var items []any
		for _, example := range examples {
			items = append(items, example.([]any)...)
		}
		if len(now) == 0 && len(items) > 0 {
			return fmt.Errorf("%s is empty, but was not", name)
		}
		for _, item := range now {
			err = errors.Join(err, keepsShape("an item of "+name, items, item))
		}
	}
	return err
}
