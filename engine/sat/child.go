package sat

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/engine/sat/internal/process"
)

// A parent sends the greeting and the number of Booleans, and then for each
// call a count and that many literals, all as varints. The child replies to a
// call with one of two lines, and after the first with a byte for each Boolean.
// After proofGreeting there is one call, and the reply is a proof and an "s" line.
const (
	greeting           = "cpsolve sat 1\n"
	proofGreeting      = "cpsolve drat 1\n"
	replySatisfiable   = "satisfiable\n"
	replyUnsatisfiable = "unsatisfiable\n"
)

// Child returns the embedded solver, run in a process of its own for each
// search. Such searches run in parallel, and stop at once when their context
// ends. The program, usually [os.Executable], must call [Serve] when given args.
func Child(program string, args ...string) Solver { return child{program, slices.Clone(args)} }

type child struct {
	program string
	args    []string
}

func (c child) Start(ctx context.Context, booleans int) (Session, error) {
	s, err := c.start(ctx, greeting, booleans)
	if err != nil {
		return nil, err
	}
	return s, nil
}

func (c child) start(ctx context.Context, hello string, booleans int) (*childSession, error) {
	p, err := process.Start(ctx, c.program, c.args)
	if err != nil {
		return nil, fmt.Errorf("cannot start the embedded SAT solver's process %q: %w", c.program, err)
	}
	s := &childSession{p, bufio.NewWriterSize(p.Input, 1<<16), bufio.NewReader(p.Output), booleans}
	// These only fill the buffer, so they cannot fail.
	_, _ = s.requests.WriteString(hello)
	_ = s.send(booleans)
	return s, nil
}

type childSession struct {
	*process.Process
	requests *bufio.Writer
	replies  *bufio.Reader
	booleans int
}

func (s *childSession) send(number int) error {
	_, err := s.requests.Write(binary.AppendVarint(s.requests.AvailableBuffer(), int64(number)))
	return err
}

func (s *childSession) Solve(clauses []cnf.Lit) (assignment []bool, satisfiable bool, err error) {
	if err = s.request(clauses); err == nil {
		assignment, satisfiable, err = s.reply()
	}
	if err != nil {
		s.Close()
		return nil, false, fmt.Errorf("the embedded SAT solver's process gave no answer (%w), and ended with %v", err, s.Wait())
	}
	return assignment, satisfiable, nil
}

func (s *childSession) request(clauses []cnf.Lit) error {
	err := s.send(len(clauses))
	for i := 0; err == nil && i < len(clauses); i++ {
		err = s.send(int(clauses[i]))
	}
	return s.requests.Flush() // which repeats any earlier error
}

func (s *childSession) reply() (assignment []bool, satisfiable bool, err error) {
	line, err := s.replies.ReadSlice('\n')
	switch {
	case err != nil || string(line) == replyUnsatisfiable:
		return nil, false, err
	case string(line) != replySatisfiable:
		return nil, false, fmt.Errorf("it printed %.60q", line)
	}
	assignment = make([]bool, s.booleans)
	return assignment, true, binary.Read(s.replies, binary.LittleEndian, assignment)
}

// Serve is the other end of [Child]: call it with standard input and output,
// and exit when it returns. It returns as soon as the input ends, even in the
// middle of a call, which then runs on until the process exits. The protocol is
// private, so both ends must be the same release.
func Serve(input io.Reader, output io.Writer) error {
	requests := bufio.NewReaderSize(input, 1<<16)
	hello, _ := requests.ReadSlice('\n')
	proving := string(hello) == proofGreeting
	if !proving && string(hello) != greeting {
		return errRequest
	}
	booleans, err := readNumber(requests, 0, int(cnf.True)-1)
	if err != nil {
		return err
	}
	calls, ended := make(chan []cnf.Lit), make(chan error, 2)
	go func() { ended <- readCalls(requests, booleans, calls) }()
	go func() {
		if proving {
			if clauses, ok := <-calls; ok {
				ended <- answerWithProof(clauses, booleans, output)
			}
		} else if err := answerCalls(calls, booleans, output); err != nil {
			ended <- err
		}
	}()
	return <-ended
}

var errRequest = errors.New("the input is not from a parent process of the same release")

func readNumber(r io.ByteReader, lo, hi int) (int, error) {
	number, err := binary.ReadVarint(r)
	if err != nil || number < int64(lo) || number > int64(hi) {
		return 0, errRequest
	}
	return int(number), nil
}

func readCalls(r *bufio.Reader, booleans int, calls chan<- []cnf.Lit) error {
	defer close(calls)
	for {
		if _, err := r.Peek(1); err != nil {
			return nil // the parent is done, or dead
		}
		var clauses []cnf.Lit
		count, err := readNumber(r, 0, int(cnf.True))
		for err == nil && len(clauses) < count {
			var l int
			l, err = readNumber(r, -booleans, booleans)
			clauses = append(clauses, cnf.Lit(l))
		}
		if err != nil {
			return err
		}
		calls <- clauses
	}
}

func answerCalls(calls <-chan []cnf.Lit, booleans int, output io.Writer) error {
	session := embeddedSession{ctx: context.Background(), booleans: booleans}
	for clauses := range calls {
		assignment, satisfiable, err := session.Solve(clauses)
		reply := []byte(replyUnsatisfiable)
		if satisfiable {
			reply, err = binary.Append([]byte(replySatisfiable), binary.LittleEndian, assignment)
		}
		if err == nil {
			_, err = output.Write(reply)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
