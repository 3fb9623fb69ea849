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
	first := func(file, separator string) string {
		text, _, _ := strings.Cut(string(must(os.ReadFile(file))(b)), separator)
		return text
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

	unique("unique-sudoku-9", "sudoku", first("../testdata/sudoku/solo-9x9.txt", "\n"))
	unique("unique-kenken-9", "kenken", first("../testdata/kenken/keen-9x9.txt", "---"))
	unique("unique-kenken-large", "kenken", first("../testdata/kenken/large.txt", "---"))
	generate("kenken", "9", "hard")
	generate("killer", "9", "hard")
	generate("slitherlink", "10", "hard")
	race("count-queens-12", params{"op": "count", "source": params{"kind": "queens", "text": "12"}}, []string{"queens", "12", "--count"},
		func(page reply, command string) bool {
			return page.Count == 14200 && strings.Contains(command, "14200")
		})
}

func medianMilliseconds(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}
