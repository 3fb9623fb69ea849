package board

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
)

// keepSymmetry has the setter give and weaken offers in symmetric sets, or says why it cannot.
func (s *setter) keepSymmetry(symmetry wish.Symmetry, empty *Draft) error {
	orbits, err := symmetry.Orbits(empty.Rows, empty.Columns)
	if err != nil || len(orbits) == len(empty.cells) {
		return err
	}
	for range 10 { // a small draft may have no offer by chance
		d := empty.blank()
		s.kind.Drafter.Draw(d)
		if s.write(d); len(d.offers) > 0 {
			s.orbits = orbits
			return nil
		}
	}
	return fmt.Errorf("%s has no clues that can be left out, so their symmetry cannot be chosen", s.kind.Name)
}

// groupOffers returns the sets of offers that stay or go together. It omits those that lack an image.
func (s *setter) groupOffers(d *Draft) (groups [][]offer) {
	if s.orbits == nil {
		return slices.Collect(slices.Chunk(d.offers, 1))
	}
	byCell := make([][]offer, len(d.cells))
	for _, o := range d.offers {
		byCell[d.index(o.cell)] = []offer{o}
	}
	for _, orbit := range s.orbits {
		var group []offer
		for _, cell := range orbit {
			group = append(group, byCell[cell]...)
		}
		if len(group) == len(orbit) {
			groups = append(groups, group)
		}
	}
	return groups
}

// dropLoneOffers weakens the offers that would break the symmetry.
func (s *setter) dropLoneOffers(d *Draft) {
	if s.orbits == nil {
		return
	}
	kept := slices.Concat(s.groupOffers(d)...)
	for _, o := range d.offers {
		if !slices.Contains(kept, o) {
			d.Give(o.cell, o.weaker)
		}
	}
	d.offers = kept
}
