package variants

import (
	"errors"
	"os"
	"strings"
	"testing"
)

// The npm package lz-string made these with compressToBase64.
func TestExpand(t *testing.T) {
	for packed, want := range map[string]string{
		"Q===":                         "",
		"IZA=":                         "a",
		"JcdcSYSLwbgAewBA7gSwCYFMg===": "é×→😀 wide",
		"IY18aQ==":                     "aaaaaaaaaaaaaaaaaaaaaaaa",
		"kmEAIM4C4IYE4WIDuBLAJgUyA===": "→ starts wide",
		"C4CwpgBARgrgNlANBUk4EsB2ZmuvKCAQ0wBMVwINtiBzIrIA": "the bulb, the line, the bulb and the line again",
	} {
		if got, _, err := expand(packed); got != want || err != nil {
			t.Errorf("%s: got %q, %v, want %q", packed, got, err, want)
		}
		for n := range len(strings.TrimRight(packed, "A=")) {
			if got, _, err := expand(packed[:n]); err == nil && got != want {
				t.Errorf("%s cut to %d gives %q", packed, n, got)
			}
		}
	}
}

// The file holds 1,100,000 of one letter.
func TestExpandHasALimit(t *testing.T) {
	packed, err := os.ReadFile("testdata/expands-too-far.txt")
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := expand(string(packed)); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}
