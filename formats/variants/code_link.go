package variants

import (
	"errors"
	"net/url"
	"strings"

	"github.com/cpsolve/cpsolve/internal/lazy"
)

// Compressed JSON starts with N4Ig, which stands for its brace and quotation mark.
var (
	linkSite = lazy.Regexp(`(?i)^(https?://)?([\w-]+\.)*(f-puzzles\.com|sudokupad\.[a-z.]+|crackingthecryptic\.com|cracking-the-cryptic\.web\.app|tinyurl\.com|bit\.ly)/`)
	linkData = lazy.Regexp(`^(?:\S*?(?:[?&](?:load|puzzleid)=|/))??(fpuzzles|fpuz|scl|ctc|)(N4Ig[^?&#]{16,})`)
	linkHead = lazy.Regexp(`^(https?://|(fpuzzles|fpuz|scl|ctc)?N4Ig)`)
	linkLoad = lazy.Regexp(`([?&]load=|[/=]fpuz(zles)?)([^?&#]*)`)
)

func isLink(text string) bool {
	if !strings.Contains(text, "/") && !strings.Contains(text, "N4Ig") {
		return false
	}
	return linkSite().MatchString(text) || linkHead().MatchString(text) && linkData().MatchString(text)
}

func (c *code) readLink(text string) {
	const longHint = "open it, and copy the long f-puzzles link, which has N4Ig in it"
	// A link that was passed on inside another is escaped twice.
	for range 2 {
		if plain, err := url.PathUnescape(text); err == nil {
			text = plain
		}
	}
	var packed string
	if m := linkData().FindStringSubmatch(text); m != nil {
		if m[1] == "scl" || m[1] == "ctc" {
			c.refuse(0, "this link is in SudokuPad's own format, "+m[1]+", which holds drawings and not rules", "ask for the f-puzzles link, or write the rules in a file")
			return
		}
		packed = m[2]
	} else if m := linkLoad().FindStringSubmatch(text); m != nil {
		packed = m[3]
	} else {
		c.refuse(0, "this is a short link, which holds no puzzle, and links are never visited", longHint)
		return
	}
	// Forms turn "+" into a space, and lz-string's alphabet for addresses has "-" for "/".
	data, rest, err := expand(strings.NewReplacer(" ", "+", "-", "/").Replace(packed))
	switch {
	case errors.Is(err, errDamaged):
		c.refuse(0, err.Error(), "copy the whole of it, on one line")
	case err != nil:
		c.refuse(0, err.Error(), "")
	default:
		c.readFPuzzles(data)
		if strings.Trim(rest, "A=$+/.,)") != "" {
			c.note("the text after the link was not used", true)
		}
	}
}
