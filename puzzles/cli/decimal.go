package cli

import (
	"errors"
	"strings"

	"github.com/spf13/pflag"
)

// A decimalValue is an integer flag that reads 010 as ten, as seq -w means it.
// The flag packages would read eight.
type decimalValue struct{ pflag.Value }

func (v decimalValue) Set(text string) error {
	digits := strings.TrimLeft(text, "+-")
	sign := text[:len(text)-len(digits)]
	for len(digits) > 1 && digits[0] == '0' && digits[1] >= '0' && digits[1] <= '9' {
		digits = digits[1:]
	}
	if v.Value.Set(sign+digits) == nil {
		return nil
	}
	if strings.HasPrefix(v.Type(), "uint") {
		return errors.New("it must be a whole number, 0 or more, that fits 64 bits")
	}
	return errors.New("it must be a whole number that fits 64 bits")
}

// readIntegersAsDecimal applies to a plug-in's flags as well as ours.
func readIntegersAsDecimal(flags *pflag.FlagSet) {
	flags.VisitAll(func(f *pflag.Flag) {
		if _, custom := f.Value.(*recordedValue); custom {
			return
		}
		switch f.Value.Type() {
		case "int", "int64", "uint", "uint64":
			f.Value = decimalValue{f.Value}
		}
	})
}
