package simplex

import "math"

// powerOfTwo returns the power of two nearest to a size, or 1 for 0. Scaling by it rounds nothing.
func powerOfTwo(size float64) float64 {
	if size == 0 {
		return 1
	}
	_, exponent := math.Frexp(size * math.Sqrt2)
	return math.Ldexp(1, exponent-1)
}

// extent is the range of the sizes of some nonzeros.
type extent struct{ least, most float64 }

func (e *extent) include(value float64) {
	size := math.Abs(value)
	if e.least == 0 || size < e.least {
		e.least = size
	}
	e.most = max(e.most, size)
}

func (e *extent) middle() float64 { return powerOfTwo(math.Sqrt(e.least * e.most)) }

// columnScales brings the entries near 1 by scaling rows and columns in turn to their geometric means.
func columnScales(count int, rows [][]Entry) []float64 {
	scales, columns := make([]float64, count), make([]extent, count)
	for j := range scales {
		scales[j] = 1
	}
	for range 3 {
		clear(columns)
		for _, row := range rows {
			var sizes extent
			for _, e := range row {
				sizes.include(e.Value * scales[e.Index])
			}
			middle := sizes.middle()
			for _, e := range row {
				columns[e.Index].include(e.Value / middle)
			}
		}
		for j := range scales {
			scales[j] = 1 / columns[j].middle()
		}
	}
	return scales
}

// costScale returns the typical size of a cost of the scaled columns.
func costScale(cost, scales []float64) float64 {
	var sizes extent
	for j, c := range cost {
		if c != 0 {
			sizes.include(c * scales[j])
		}
	}
	return max(sizes.middle(), powerOfTwo(sizes.most)/(1<<16))
}
