package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkBesideNative times the same work in the page's worker and in the command, in turn, and checks that their
// answers agree. Both times are medians by the wall clock. The command's includes its start, and the page's its picture.
func BenchmarkBesideNative(b *testing.B) {
	p := visit(b, desktop)
	native := must(nativeCommand())(b)
	puzzlesIn := func(file, separator string) []string {
		return strings.Split(string(must(os.ReadFile(file))(b)), separator)
	}
	type reply struct {
		Text   string
		Count  int
		Source source
	}
	race := func(name string, fields params, args []string, agree func(page reply, command string) bool) {
		b.Run(name, func(b *testing.B) {
			var inPage, inCommand []time.Duration
			for b.Loop() {
				timed := evaluate[struct {
					Reply        reply
					Milliseconds float64
				}](p, `import("./solver.js").then(async ({ask, load}) => {
					await load();
					const start = performance.now(), reply = await ask($1);
					return {reply, milliseconds: performance.now() - start};
				})`, fields)
				start := time.Now()
				out := must(execute(native, append(args, "--jobs", "1")...))(b)
				inCommand = append(inCommand, time.Since(start))
				inPage = append(inPage, time.Duration(timed.Milliseconds*float64(time.Millisecond)))
				if !agree(timed.Reply, out) {
					b.Fatalf("the page says %+v, and the command:\n%s", timed.Reply, out)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(medianMilliseconds(inPage), "page-ms")
			b.ReportMetric(medianMilliseconds(inCommand), "native-ms")
			b.ReportMetric(medianMilliseconds(inPage)/medianMilliseconds(inCommand), "times-as-long")
		})
	}
	unique := func(name, kind, text string) {
		path := filepath.Join(b.TempDir(), "puzzle.txt")
		p.check(os.WriteFile(path, []byte(text), 0o600))
		race(name, params{"op": "unique", "source": params{"kind": kind, "text": text}}, []string{kind, "--unique", path},
			func(page reply, command string) bool {
				return strings.Contains(page.Text, "is unique") && strings.Contains(command, "is unique")
			})
	}
	generate := func(kind, size, grade string) {
		race("generate-"+kind+"-"+size+"-"+grade,
			params{"op": "generate", "kind": kind, "size": json.Number(size), "grade": grade, "seed": 1},
			[]string{"generate", kind, "--size", size, "--difficulty", grade, "--seed", "1"},
			func(page reply, command string) bool {
				return strings.Contains(command, strings.TrimSpace(page.Source.Text))
			})
	}

	unique("unique-sudoku-9", "sudoku", puzzlesIn("../testdata/sudoku/solo-9x9.txt", "\n")[0])
	unique("unique-kenken-9", "kenken", puzzlesIn("../testdata/kenken/keen-9x9.txt", "---")[0])
	unique("unique-kenken-large", "kenken", puzzlesIn("../testdata/kenken/large.txt", "---")[19]) // the slowest
	generate("kenken", "9", "hard")
	generate("killer", "9", "hard")
	generate("slitherlink", "10", "hard")
	race("count-queens-14", params{"op": "count", "source": params{"kind": "queens", "text": "14"}}, []string{"queens", "14", "--count"},
		func(page reply, command string) bool {
			return page.Count == 365596 && strings.Contains(command, "365596")
		})
}

// BenchmarkStart times a visit on loopback with the cache off, until the engine has answered and the screen is up.
func BenchmarkStart(b *testing.B) {
	p := visit(b, desktop)
	p.call("Network.setCacheDisabled", params{"cacheDisabled": true}, nil)
	for b.Loop() {
		p.navigate(p.site + "#/open")
		p.find("button", "Open puzzle")
	}
}

func medianMilliseconds(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}
