package scan

import (
	"encoding/csv"
	"errors"
	"strings"
)

// Field is one field of a table's row.
type Field struct {
	// Text is without quotation marks or the spaces around it.
	Text string
	// Start and End are the offsets of the field as written.
	Start, End int
}

// Splitter cuts rows into fields. It keeps its buffers from row to row, and must not be copied.
type Splitter struct {
	text   strings.Reader
	csv    *csv.Reader
	fields []Field
}

// Split gives the fields of a row, which last until the next call. Quotation
// marks that CSV does not allow are put up with, since people type them.
func (s *Splitter) Split(text string, delimiter byte) []Field {
	record, err := s.parse(text, delimiter, false)
	if errors.Is(err, csv.ErrBareQuote) {
		record, err = s.parse(text, delimiter, true)
	}
	if err != nil {
		record, _ = s.parse(strings.ReplaceAll(text, `"`, " "), delimiter, true)
	}
	s.fields = s.fields[:0]
	for i, value := range record {
		_, column := s.csv.FieldPos(i)
		start := min(column-1, len(text))
		if i > 0 {
			s.fields[i-1].End = strings.LastIndexByte(text[:start], delimiter)
		}
		s.fields = append(s.fields, Field{strings.Trim(value, " \t'"), start, len(text)})
	}
	return s.fields
}

func (s *Splitter) parse(text string, delimiter byte, lazy bool) ([]string, error) {
	if s.csv == nil {
		s.csv = csv.NewReader(&s.text)
		s.csv.FieldsPerRecord, s.csv.ReuseRecord = -1, true
	}
	s.text.Reset(text)
	s.csv.Comma, s.csv.LazyQuotes, s.csv.TrimLeadingSpace = rune(delimiter), lazy, delimiter != '\t'
	return s.csv.Read()
}

// isRecord reports whether text is valid CSV with several fields.
func (s *Splitter) isRecord(text string) bool {
	for _, delimiter := range []byte(",;\t") {
		if record, err := s.parse(text, delimiter, false); err == nil && len(record) > 1 {
			return true
		}
	}
	return false
}

// Delimiter gives the first comma, semicolon, tab or bar outside quotation marks, or 0.
func Delimiter(text string) byte {
	quoted := false
	for _, c := range []byte(text) {
		if quoted = quoted != (c == '"'); !quoted && strings.IndexByte(",;\t|", c) >= 0 {
			return c
		}
	}
	return 0
}

// IsMissing reports whether text is what a data frame or a database writes for an empty field.
func IsMissing(text string) bool {
	switch text {
	case "NaN", "nan", "NAN", "NA", "<NA>", "N/A", "n/a", "None", "null", "NULL", `\N`:
		return true
	}
	return false
}
