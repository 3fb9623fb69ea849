package constraint

import (
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A rowMeaning is what all the rows of a table have in common.
type rowMeaning struct {
	sum, product                 int
	hasSum, hasProduct, distinct bool
}

func (t *Tuples) meaning() rowMeaning {
	t.understood.Do(func() { t.common = meaningOfRows(t.rows) })
	return t.common
}

// meaningOfRows knows only values in 0..31.
func meaningOfRows(rows iter.Seq[[]int]) (common rowMeaning) {
	first := true
	for row := range rows {
		own := rowMeaning{product: 1, hasSum: true, hasProduct: true, distinct: true}
		for i, value := range row {
			if value < 0 || value > 31 {
				return rowMeaning{}
			}
			own.hasProduct = own.hasProduct && own.product <= engine.MaxValue/32
			own.sum, own.product, own.distinct = own.sum+value, own.product*value, own.distinct && !slices.Contains(row[:i], value)
		}
		if first {
			common, first = own, false
		}
		common.hasSum = common.hasSum && own.sum == common.sum
		common.hasProduct = common.hasProduct && own.hasProduct && own.product == common.product
		if common.distinct = common.distinct && own.distinct; !common.hasSum && !common.hasProduct && !common.distinct {
			break
		}
	}
	return common
}
