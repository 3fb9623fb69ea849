// Package guard turns panics in a plug-in's callbacks into errors.
package guard

import (
	"errors"
	"fmt"
	"path"
	"runtime"
	"strings"
)

type panicError struct {
	value any
	place string
}

func (e *panicError) Error() string { return fmt.Sprintf("panic%s: %v", e.place, e.value) }

// Recover is to be deferred. It sets *err to an error that names a panic and its place.
func Recover(err *error) {
	if value := recover(); value != nil {
		*err = &panicError{value, place()}
	}
}

// Call returns f's error, or its panic as one.
func Call(f func() error) (err error) {
	defer Recover(&err)
	return f()
}

// IsPanic reports whether err came from a panic.
func IsPanic(err error) bool {
	_, ok := errors.AsType[*panicError](err)
	return ok
}

// place names the function that first panicked, which is still on the stack.
func place() string {
	var callers [64]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers[:])])
	found, panicking := "", false
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		switch {
		case frame.Function == "runtime.gopanic":
			panicking = true
		case panicking && !strings.HasPrefix(frame.Function, "runtime.") && !strings.HasPrefix(frame.Function, "internal/"):
			found = fmt.Sprintf(" in %s (%s:%d)", path.Base(frame.Function), path.Base(frame.File), frame.Line)
			panicking = false
		}
	}
	return found
}
