// Wordsum solves sums in which each letter stands for a different digit.
package main

import (
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
)

var plugin = puzzles.Plugin{
	Name:    "sum",
	Summary: "Solve sums such as SEND+MORE=MONEY, one a line",
	Read:    puzzles.Lines(read),
}

func main() { cli.Main(plugin) }

// A sum is its words. The last is the total.
type sum []string

func read(line formats.Line) (puzzles.Puzzle, error) {
	terms, total, _ := strings.Cut(line.Text, "=")
	words, offset := sum(append(strings.Split(terms, "+"), total)), 0
	for i, word := range words {
		words[i] = strings.ToUpper(strings.TrimSpace(word))
		if words[i] == "" || strings.Trim(words[i], "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
			return puzzles.Puzzle{}, line.Fault(offset, "expected a word", "write SEND+MORE=MONEY")
		}
		offset += len(word) + 1
	}
	return puzzles.Puzzle{Rules: words.rules}, nil
}

func (words sum) rules() (*engine.Model, puzzles.View) {
	m := engine.NewModel()
	digit := map[byte]engine.Var{}
	var digits []engine.Var
	longest := 0
	for _, word := range words {
		for _, letter := range []byte(word) {
			if _, seen := digit[letter]; !seen {
				digit[letter] = m.IntVar(0, 9)
				digits = append(digits, digit[letter])
				m.Name(string(letter), digit[letter])
			}
		}
		if len(word) > 1 {
			m.AddNamed(word+" has no leading zero", digit[word[0]].Ne(0))
		}
		longest = max(longest, len(word))
	}
	m.Add(constraint.AllDifferent(digits...))

	// In each column, the terms and a carry make the total's digit and the next carry.
	carry := m.Const(0)
	for column := 1; column <= longest; column++ {
		next := m.IntVar(0, len(words))
		coeffs, vars := []int{1, -10}, []engine.Var{carry, next}
		for i, word := range words {
			if column <= len(word) {
				coeffs, vars = append(coeffs, words.sign(i)), append(vars, digit[word[len(word)-column]])
			}
		}
		m.AddNamed("column "+strconv.Itoa(column), constraint.Linear(coeffs, vars, constraint.Eq, 0))
		carry = next
	}
	m.Add(carry.Eq(0))

	return m, puzzles.ViewFunc(func(s engine.Solution) puzzles.Answer {
		numbers := make([]string, len(words))
		for i, word := range words {
			numbers[i] = strings.Map(func(letter rune) rune { return '0' + rune(s.Value(digit[byte(letter)])) }, word)
		}
		last := len(numbers) - 1
		return puzzles.NewAnswer(strings.Join(numbers[:last], "+")+"="+numbers[last], numbers)
	})
}

func (words sum) sign(i int) int {
	if i == len(words)-1 {
		return -1
	}
	return 1
}
