package relaxation

import "math"

// smooth is divisible by 1 to 16. Scaled by it, the usual fractions are integers and cancel exactly.
const smooth = 720720

// Certificate says that every integer point that meets the rows, within the bounds of the Problem, has
//
//	sum(Terms) - CostCoeff*sum(Problem.Cost) ≤ K.
//
// CostCoeff is 0 in a proof of infeasibility and otherwise positive. Within the bounds of
// the Problem, the sizes of K and of all the products add up to less than 2^62.
type Certificate struct {
	Terms     []Term // of distinct columns
	CostCoeff int
	K         int
}

// Certificate sums the rows exactly, by the duals or the ray of the last Solve. It fails if the numbers
// are too large. The terms are overwritten by the next call.
func (r *Relaxation) Certificate() (Certificate, bool) {
	magnitude := 0.0
	if r.hasRay {
		r.entries = r.program.Ray(r.entries[:0])
	} else {
		r.entries = r.program.Duals(r.entries[:0])
		magnitude = r.costMagnitude + 1
	}
	largest := 0.0
	for i, e := range r.entries {
		c := r.active[e.Index]
		if e.Value > 0 && c.Lo == NoLower || e.Value < 0 && c.Hi == NoUpper {
			r.entries[i].Value = 0
			continue
		}
		magnitude += math.Abs(e.Value) * c.magnitude
		largest = max(largest, math.Abs(e.Value))
	}
	// Rounding at most doubles a multiplier, which sumLimit allows for.
	scale := roundScale(min(sumLimit/magnitude, (smooth<<20)/min(1, max(largest, 1e-6))))
	var proof Certificate
	if !(scale > 0) || math.IsInf(scale, 0) || !r.hasRay && scale < 1 {
		return proof, false
	}
	if !r.hasRay {
		proof.CostCoeff = int(scale)
		r.sum.add(r.cost, proof.CostCoeff)
	}
	for _, e := range r.entries {
		multiplier, c := -int(math.Round(e.Value*scale)), r.active[e.Index]
		if multiplier != 0 {
			r.sum.add(c.Terms, multiplier)
			proof.K += multiplier * c.side(multiplier)
			r.work += int64(2*len(c.Terms) + 20)
		}
	}
	r.certificate = r.sum.drain(r.certificate[:0])
	r.work += int64(2*len(r.cost) + 12*len(r.certificate) + len(r.sum.marks) + 50)
	proof.Terms = r.certificate
	if r.hasRay {
		r.dropNoise(&proof, 1e-10*scale*largest)
	} else {
		r.dropNoise(&proof, 1e-7*scale)
	}
	return proof, true
}

// side returns the bound that limits a multiple of the row from above.
func (c *constraint) side(multiplier int) int {
	if multiplier > 0 {
		return c.Hi
	}
	return c.Lo
}

// roundScale returns a scale of at most the limit and over half of it: a power of two, times smooth if there is room.
func roundScale(limit float64) float64 {
	if !(limit > 0) || math.IsInf(limit, 0) {
		return 0
	}
	base := 1.0
	if limit >= smooth {
		base = smooth
	}
	_, exponent := math.Frexp(limit / base)
	return math.Ldexp(base, exponent-1)
}

// dropNoise replaces each term that varies by no more than the noise by its least value, which shortens explanations.
func (r *Relaxation) dropNoise(proof *Certificate, noise float64) {
	kept := proof.Terms[:0]
	for _, t := range proof.Terms {
		a, b := t.Coeff*r.lo[t.Column], t.Coeff*r.hi[t.Column]
		if math.Abs(float64(a-b)) <= noise {
			proof.K -= min(a, b)
		} else {
			kept = append(kept, t)
		}
	}
	proof.Terms = kept
}
