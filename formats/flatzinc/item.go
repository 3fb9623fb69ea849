// Package flatzinc reads FlatZinc, the language that MiniZinc compiles models
// to, one item at a time.
//
// It checks the syntax alone. What names refer to, and which constraints
// exist, is for the caller to say.
package flatzinc

import "github.com/cpsolve/cpsolve/formats"

// Limits on the input, beyond which it is refused. A file may have any length.
const (
	// MaxTokenBytes is the length of the longest name, number or string.
	MaxTokenBytes = 1 << 20
	// MaxDepth is how deeply arrays and annotations may nest.
	MaxDepth = 100
	// MaxValues is the most values in one item, and the greatest length of an array.
	MaxValues = 1 << 25
)

// An ItemKind says what an [Item] is.
type ItemKind uint8

// The kinds of item. The last three are the solve item, which ends a model.
const (
	Predicate   ItemKind = iota // declares Name as a constraint; its parameters and any body are not kept
	Declaration                 // declares Name with Type, and perhaps Value
	Constraint                  // applies Name to Args
	Satisfy                     // asks for any solution
	Minimize                    // asks for the least Value
	Maximize                    // asks for the greatest Value
)

// An Item is one statement of a model. It belongs to the caller.
type Item struct {
	Kind        ItemKind
	Position    formats.Position
	Name        string
	Type        Type
	Value       Expr
	Args        []Expr
	Annotations []Expr
}

// A Type is what a declaration says of its name.
type Type struct {
	// Base is Bool, Int, Float or Set.
	Base Kind
	// Variable tells a variable from a parameter.
	Variable bool
	// Array says that the name stands for Length such values, numbered from 1.
	Array  bool
	Length int
	// Domain is a Range or Set of the integers allowed, or else None.
	Domain Expr
}

// A Kind says what an [Expr] is, and which of its fields count.
type Kind uint8

// The kinds of expression.
const (
	None     Kind = iota // no expression
	Bool                 // Int is 0 or 1
	Int                  // Int
	Float                // a number, or a range or set of such; Text is the first number
	String               // Text, with its escapes as written
	Range                // Ints[0]..Ints[1]
	Set                  // Ints, as written
	Name                 // Text
	Element              // Text[Int]
	IntArray             // Ints: an array of nothing but integer literals, or an empty one
	Array                // Items: any other array
	Call                 // Text(Items), in an annotation
)

// An Expr is a value, a name or an annotation.
type Expr struct {
	Kind  Kind
	Int   int
	Text  string
	Ints  []int
	Items []Expr
}
