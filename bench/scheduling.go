package main

import (
	"fmt"
	"path/filepath"
)

// jobShops races on Lawrence's 40 instances.
func (b *bench) jobShops() {
	need("-benchmarks", b.benchmarks)
	var instances [][]string
	for i := 1; i <= 40; i++ {
		instances = append(instances, []string{"bench/scheduling/job_shop.mzn", filepath.Join(b.benchmarks, "jobshop", fmt.Sprintf("jobshop_la%02d.dzn", i))})
	}
	b.contest("Lawrence's job shops", b.contestants("CP-SAT"), instances, 1)
}

// projects races on one instance of each of the 48 classes of PSPLIB's J60.
func (b *bench) projects() {
	need("-benchmarks", b.benchmarks)
	var instances [][]string
	for class := 1; class <= 48; class++ {
		data := filepath.Join(b.benchmarks, "rcpsp", "data_psplib", "j60", fmt.Sprintf("J60_%d_%d.dzn", class, 1+class%10))
		instances = append(instances, []string{filepath.Join(b.benchmarks, "rcpsp", "rcpsp.mzn"), data})
	}
	b.contest("PSPLIB J60", b.contestants("Chuffed", "CP-SAT"), instances, 1)
}
