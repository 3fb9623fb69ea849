package boards

import "testing"

const site = "https://puzz.link/p?"

var links = []example{
	{akari, site + "akari/4/2/1.7bg", "1 x 2 ./1 . . ."},
	{slither, site + "slither/3/2/.3hc", ". 3 ./. 2 ."},
	{shikaku, site + "shikaku/3/2/fg-10+100=000@001", "15 . 16/256 4096 8193"},
	{sukoro, site + "sukoro/3/2/1b.4a", "1 . ./? 4 ."},
	{hitori, site + "hitori/3/2/1az-g-10-z", "1 10 35/16 36 35"},
	{masyu, site + "masyu/2/2/b9", "w ./b w"},
	{kakuro, site + "kakuro/3/2/.l0Al34", `x x 3\ 4\/x x . ./x \20 . .`},
	{nonogram, site + "nonogram/3/3/111g1121h3g", "left 1,2 0 3; top 1,1 1 1,1"},
	{stars, site + "starbattle/3/2/2/s4", "0 1 2/0 1 1; stars 2"},
	{heyawake, site + "heyawake/3/2/k02g", "2 . ./. . .; 0 1 1/0 1 1"},
	{heyawake, site + "heyawake/3/2/k0g3", ". 3 ./. . .; 0 1 1/0 1 1"},
	{heyawake, site + "heyawake/3/2/g01", "1 . ./. . .; 0 0 0/0 0 0 ?"},
	{yajilin, site + "yajilin/b/4/2/1122a3f9100.+a", "1n 2s . 15w/16e x x ."},
	{towers, site + "skyscrapers/2/2/1h2g12g", ". ./. .; left . 1; top 1 .; right 2 .; bottom . 2"},

	{akari, "Monday: <" + site + "akari/2/1/1.>\n" + site + "akari/2/1/.2\n.1\n..", "<Monday>; 1 x | x 2 | . 1/. ."},
	{akari, site + "slither/2/2/j\n" + site + "akari/2/1/1.", `!1:21: this is a link to "slither", not to akari | 1 x`},
	{slither, site + "slither/f/2/2/j", `!1:29: the flag "f" marks a variant`},
	{slither, site + "slither/v:/2/2/j", `!1:29: the flag "v:" marks a variant`},
	{shikaku, site + "shikaku/2/2/2.h", `!1:34: the link has the clue "?" at row 1, column 2`},
	{hitori, site + "hitori/2/1/1.", "!1:1: the link leaves row 1, column 2 blank"},
	{shikaku, site + "shikaku/2/2/2g", "!1:35: the link is cut short"},
	{shikaku, site + "shikaku/2/2/i-1", "!1:36: the link is cut short"},
	{shikaku, site + "shikaku/2/2/", "!1:33: the link is cut short"},
	{shikaku, site + "shikaku/2/2/j4", "!1:34: the link goes on"},
	{shikaku, site + "shikaku/2/2/2G2g", `!1:34: "G" cannot stand here`},
	{shikaku, site + "shikaku/201/2/zz", "!1:29: a board has 1 to 200 rows and columns"},
	{shikaku, site + "shikaku/1/1/1 " + site + "shikaku/1/1/1", "!1:1: the line has more than one link"},
	{shikaku, site + "pzprv3/shikaku/1/1/1", "!1:21: this link holds a saved game"},
	{shikaku, "https://puzz.link/list.html", "!1:1: this link holds no puzzle"},
	{Syntax{Cell: "1"}, site + "a/1/1/1", "!1:21: this kind of puzzle cannot be read from a link"},
}

func TestLinks(t *testing.T) { check(t, links) }

func TestOneLinkInManySpellings(t *testing.T) {
	for _, link := range []string{
		"http://pzv.jp/p.html?lightup/2/2/1.5", "pzv.jp/p?akari_edit/2/2/1.5/", "https://pzplus.tck.mn/p.html?akari_play/2/2/1.5",
		"https://example.org/pzpr/p?type=editor&akari/2/2/1.5#top", "http://pzv.jp/p.html?m+akari/2/2/1.5",
		site + "akari%2F2%2F2%2F1.5=&from=chat", ` "` + site + `akari/2/2/1.5",,`, "<" + site + "akari/2/2/1.5>",
	} {
		check(t, []example{{akari, link, "1 x/0 ."}})
	}
}
