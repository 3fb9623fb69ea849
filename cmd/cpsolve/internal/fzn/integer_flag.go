package fzn

import (
	"errors"
	"strconv"
	"strings"
)

// unpadded drops the zeros in front of a number, which would make Go read it as octal.
func unpadded(text string) string {
	digits := strings.TrimLeft(text, "+-")
	sign := text[:len(text)-len(digits)]
	for len(digits) > 1 && digits[0] == '0' && '0' <= digits[1] && digits[1] <= '9' {
		digits = digits[1:]
	}
	return sign + digits
}

// An integerFlag reads 010 as ten.
type integerFlag int64

func (f *integerFlag) Type() string   { return "int" }
func (f *integerFlag) String() string { return strconv.FormatInt(int64(*f), 10) }

func (f *integerFlag) Set(text string) error {
	value, err := strconv.ParseInt(unpadded(text), 0, 64)
	if err != nil {
		return errors.New("it must be a whole number that fits 64 bits")
	}
	*f = integerFlag(value)
	return nil
}

// A seedFlag is any 64 bits. MiniZinc writes them unsigned or signed, depending on its version.
type seedFlag uint64

func (f *seedFlag) Type() string   { return "uint" }
func (f *seedFlag) String() string { return strconv.FormatUint(uint64(*f), 10) }

func (f *seedFlag) Set(text string) error {
	if value, err := strconv.ParseUint(unpadded(text), 0, 64); err == nil {
		*f = seedFlag(value)
		return nil
	}
	var signed integerFlag
	err := signed.Set(text)
	*f = seedFlag(signed)
	return err
}
