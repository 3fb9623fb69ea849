// Package tutorial checks that the commands in docs/tutorial.md print what the page says.
package tutorial

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestCommandsOnThePage(t *testing.T) {
	page, err := os.ReadFile("../../docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	transcripts := regexp.MustCompile("(?m)^\\$ go (.*)\n((?:[^$`\n].*\n|\n)*)").FindAllStringSubmatch(string(page), -1)
	if len(transcripts) == 0 {
		t.Fatal("the page has no commands")
	}
	for _, transcript := range transcripts {
		got, err := exec.Command("go", strings.Fields(transcript[1])...).Output()
		// "No solution." comes with exit status 1.
		if (err != nil) != strings.Contains(transcript[2], "No solution.") || string(got) != transcript[2] {
			t.Errorf("go %s: %v\n%s", transcript[1], err, got)
		}
	}
}
