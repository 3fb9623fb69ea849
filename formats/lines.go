package formats

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
)

// Limits that the readers share. Input beyond them is refused.
const (
	// MaxLineBytes is the length of the longest line.
	MaxLineBytes = 256 << 10
	// MaxPuzzleBytes is the size of the largest puzzle, with its comments.
	MaxPuzzleBytes = 1 << 20
)

const (
	readSize = 16 << 10
	// maxSkipBytes bounds the search for the end of an overlong line, which may have none.
	maxSkipBytes = 16 << 20
)

// LineReader reads text a line at a time, in bounded memory, and never waits
// for input beyond the end of the line that it returns.
//
// It decodes UTF-8 and UTF-16 with or without a byte-order mark, UTF-32 with
// one, and Windows-1252. A line ends with LF, CRLF or CR.
type LineReader struct {
	source  io.Reader
	file    string
	buffer  []byte
	pending string // read, but not yet returned
	number  int
	failure error // what ends the input once pending is used up

	afterCR   bool // an LF that comes next belongs to the last line
	overlong  bool // the rest of the last line is still to be skipped
	nulBytes  int
	textBytes int
}

// NewLineReader reads from r. The name stands for the file in positions.
func NewLineReader(r io.Reader, name string) *LineReader {
	return &LineReader{source: r, file: name}
}

// Next gives the next line, or [io.EOF] after the last.
//
// Any other error is a [*Fault], and Next may be called again. After a line
// longer than [MaxLineBytes] it goes on with the following line; after a
// failed read, or input that is not text, it gives io.EOF.
func (r *LineReader) Next() (Line, error) {
	if r.overlong {
		r.skipLine()
	}
	end := r.findEnd()
	if end < 0 && r.pending == "" && errors.Is(r.failure, io.EOF) {
		return Line{}, io.EOF
	}
	r.number++
	line := Line{File: r.file, Number: r.number}
	text := r.pending
	if end >= 0 {
		text = text[:end]
	}
	switch {
	case r.isBinary(text):
		return line, r.stop(line.Fault(0, "this is not a text file", "save it as plain text or CSV"))
	case len(text) > MaxLineBytes:
		r.overlong = true
		line.Text = tidy(text[:80])
		return line, line.Fault(0, fmt.Sprintf("the line is longer than the limit of %d bytes", MaxLineBytes), "")
	case end < 0 && !errors.Is(r.failure, io.EOF):
		return line, r.stop(line.Fault(0, "cannot read: "+r.failure.Error(), ""))
	}
	r.drop(end)
	line.Text = tidy(text)
	return line, nil
}

// Ready reports whether the next line has begun to arrive. If not, Next may
// wait for a writer who is waiting for an answer.
func (r *LineReader) Ready() bool {
	return r.pending != "" && (r.pending != "\n" || !r.afterCR)
}

func (r *LineReader) stop(fault *Fault) error {
	r.pending, r.failure = "", io.EOF
	return fault
}

// isBinary reports whether NUL bytes have become too common to be a slip in a text file.
func (r *LineReader) isBinary(text string) bool {
	r.textBytes += len(text)
	r.nulBytes += strings.Count(text, "\x00")
	return r.nulBytes >= 8 && r.nulBytes > r.textBytes/512
}

// findEnd reads until pending holds a line ending, and gives its offset. It
// gives -1 if the input ends, or the line grows too long, first.
func (r *LineReader) findEnd() int {
	for from := 0; ; {
		if r.afterCR && r.pending != "" {
			r.pending, r.afterCR = strings.TrimPrefix(r.pending, "\n"), false
		}
		text, _, ended := strings.Cut(r.pending[from:], "\n")
		if cr := strings.IndexByte(text, '\r'); cr >= 0 {
			return from + cr
		}
		if ended {
			return from + len(text)
		}
		if from = len(r.pending); from > MaxLineBytes || r.failure != nil {
			return -1
		}
		r.fill()
	}
}

// drop discards the line that ends at the given offset, or all of pending for -1.
func (r *LineReader) drop(end int) {
	if end < 0 {
		r.pending = ""
		return
	}
	r.afterCR = r.pending[end] == '\r'
	r.pending = r.pending[end+1:]
}

func (r *LineReader) skipLine() {
	r.overlong = false
	for skipped := 0; skipped < maxSkipBytes; {
		end := r.findEnd()
		skipped += len(r.pending)
		r.drop(end)
		if end >= 0 || r.failure != nil {
			return
		}
	}
	r.failure = errors.New("the line before this one never ends, so the rest of the file is left unread")
}

// fill adds to pending whatever has arrived, up to a line ending. Lines are
// slices of that one string, so a line costs no allocation of its own.
func (r *LineReader) fill() {
	if r.buffer == nil {
		r.start()
		return
	}
	n := 0
	for n < len(r.buffer) && r.failure == nil {
		var got int
		got, r.failure = io.ReadAtLeast(r.source, r.buffer[n:], 1)
		n += got
		if bytes.ContainsAny(r.buffer[n-got:n], "\r\n") {
			break
		}
	}
	r.pending += string(r.buffer[:n])
}

// start reads enough to tell the encoding. No puzzle is shorter than that.
func (r *LineReader) start() {
	r.buffer = make([]byte, readSize)
	n, err := io.ReadAtLeast(r.source, r.buffer, 2)
	if n < 4 && err == nil && (r.buffer[0] == 0xff || r.buffer[0] == 0) {
		var more int
		more, err = io.ReadAtLeast(r.source, r.buffer[n:], 4-n)
		n += more
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	if wide := wideEncoding(r.buffer[:n]); wide != nil && (err == nil || errors.Is(err, io.EOF)) {
		r.source = decoded(wide, r.buffer[:n], r.source)
		return
	}
	r.pending, r.failure = string(r.buffer[:n]), err
}
