package portfolio

import "math"

// withinGap reports whether the last solution is good enough. One that meets the floor is left for the search to prove.
func (j *Job) withinGap() bool {
	if j.Gap == 0 || !j.Optimizing || j.Solutions == 0 {
		return false
	}
	distance := j.LastCost - j.Floor()
	return distance > 0 && float64(distance) <= j.Gap*math.Abs(float64(j.LastCost))
}
