package formats_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/cpsolve/cpsolve/formats"
)

func Example() {
	lines := formats.NewLineReader(strings.NewReader("1 < 2\r\n3 ? 4\r\n"), "signs.txt")
	var faults formats.Faults
	for {
		line, err := lines.Next()
		if err != nil {
			break // io.EOF, or a *Fault to report
		}
		if at := strings.Index(line.Text, "?"); at >= 0 {
			faults = append(faults, line.Fault(at, "unknown sign", "use < or >"))
		}
	}
	fmt.Println(formats.Describe(faults.Err()))
	// Output:
	// signs.txt:2:3: unknown sign
	//     3 ? 4
	//       ^
	//   hint: use < or >
}

func readLines(r io.Reader) (got []string) {
	for lines := formats.NewLineReader(r, "f"); ; {
		switch line, err := lines.Next(); {
		case errors.Is(err, io.EOF):
			return got
		case err != nil:
			got = append(got, err.Error())
		default:
			got = append(got, fmt.Sprint(line.Number, " ", line.Text))
		}
	}
}

func TestEncodingsAndLineEndings(t *testing.T) {
	want := []string{"1 a=6×", "2 ", "3 b=3–", "4 c"}
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		for _, source := range []string{"a=6×\n\nb=3–\nc", "a=6×\r\n\r\nb=3–\r\nc\r\n", "a=6×\r\rb=3–\rc\r"} {
			text, err := e.NewEncoder().String(source)
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text)), iotest.DataErrReader(strings.NewReader(text))} {
				if got := readLines(r); !slices.Equal(got, want) {
					t.Errorf("%q: got %q", text, got)
				}
			}
		}
	}
}

func TestUnreadableInput(t *testing.T) {
	longest := strings.Repeat("a", formats.MaxLineBytes)
	for _, c := range []struct {
		input io.Reader
		want  []string
	}{
		{strings.NewReader(longest + "\n"), []string{"1 " + longest}},
		{strings.NewReader(longest + longest + "\r\nb"), []string{"f:1:1: the line is longer than the limit of 262144 bytes", "2 b"}},
		{strings.NewReader("PK\x03\x04" + strings.Repeat("\x00", 20) + "\nb"), []string{"f:1:1: this is not a text file"}},
		{io.MultiReader(strings.NewReader("a\nb"), iotest.ErrReader(io.ErrClosedPipe)), []string{"1 a", "f:2:1: cannot read: " + io.ErrClosedPipe.Error()}},
	} {
		if got := readLines(c.input); !slices.Equal(got, c.want) {
			t.Errorf("got %.80q, want %.80q", got, c.want)
		}
	}
}

func TestSafe(t *testing.T) {
	for text, want := range map[string]string{
		`6× "é" \`:         `6× "é" \`,
		"\x1b[2J\a\n\t":    `\x1b[2J\a\n\t`,
		"\u009b\u202e\xff": `\u009b\u202e\xff`,
	} {
		if got := formats.Safe(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCaretStandsUnderTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b\t数=?": "    \\x1b 数=?\n            ^",
		strings.Repeat("a", 500) + "?" + strings.Repeat("b", 500): "    ..." + strings.Repeat("a", 90) + "?" + strings.Repeat("b", 29) + "...\n" + strings.Repeat(" ", 97) + "^",
	} {
		fault := formats.Line{File: "f", Number: 1, Text: text}.Fault(strings.Index(text, "?"), "bad", "")
		if _, got, _ := strings.Cut(formats.Describe(fmt.Errorf("reading: %w", fault)), "\n"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func FuzzLineReader(f *testing.F) {
	for _, seed := range []string{"a\r\nb\rc\n", "\xff\xfea\x00\n\x00", "\xef\xbb\xbfa\xd7"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, line := range readLines(strings.NewReader(text)) {
			if strings.ContainsAny(line, "\r\n") || strings.ToValidUTF8(line, "") != line {
				t.Fatalf("bad line %q", line)
			}
		}
	})
}
