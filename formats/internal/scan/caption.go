package scan

import (
	"slices"
	"strings"
)

// IsCaption reports whether text is a title that is mostly digits or signs:
// a date, "6 by 6", "3." or "No 3", or words between rules.
func IsCaption(text string) bool {
	if text == "" {
		return false
	}
	digits := Digits(text)
	switch rest := text[digits:]; {
	case digits > 0 && digits <= 3 && (rest == "." || rest == ")"):
		return true
	case digits > 0:
		return rest == " by "+text[:digits] || isDate(text, digits)
	case len(text) > 3 && !IsLetter(text[2]) && !IsDigit(text[2]) && slices.Contains([]string{"No", "Nr", "ID", "id"}, text[:2]):
		return IsNumber(strings.TrimLeft(text[2:], " .:=#"))
	}
	inner := strings.Trim(text, "=-*~")
	return len(inner) >= 5 && len(text)-len(inner) >= 4 && inner[0] == ' ' && inner[len(inner)-1] == ' ' &&
		IsLetter(inner[1]) && IsLetter(inner[2]) && IsLetter(inner[3])
}

func isDate(text string, digits int) bool {
	if digits == len(text) || len(text) > len("2006-01-02") || strings.IndexByte("-/.", text[digits]) < 0 {
		return false
	}
	parts := strings.Split(text, text[digits:digits+1])
	isYear := func(part string) bool { return len(part) == 4 && (part[:2] == "19" || part[:2] == "20") }
	return len(parts) == 3 && IsNumber(parts[1]) && IsNumber(parts[2]) && (isYear(parts[0]) || isYear(parts[2]))
}
