package steps

// generic returns the techniques that any puzzle has, made anew for an attempt.
func generic(*State) []Technique { return nil }
