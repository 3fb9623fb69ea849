package square

import "testing"

func TestCutCell(t *testing.T) {
	for text, want := range map[string]string{"r1c2": "r1c2", "R10C03=5": "r10c3=5", "r0c1r2c2": "r0c1r2c2", "r1c": "", "c1": "", "r+1c2": "", "": ""} {
		got := ""
		if row, column, rest, ok := CutCell(text); ok {
			got = CellName(row, column) + rest
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
