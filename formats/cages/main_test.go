package cages_test

import (
	"flag"
	"log"
	"testing"
)

// TestMain seeds the property tests. The flag -rapid.seed=0 draws a fresh seed.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "50", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}
