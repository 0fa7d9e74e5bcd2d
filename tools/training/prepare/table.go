package main

import (
	"encoding/binary"
	"os"
	"sync/atomic"
)

// table is a file of rows of numbers, which many goroutines read or write at once.
type table[T int8 | float32] struct {
	*os.File
	width int
}

func createTable[T int8 | float32](path string, width int) (table[T], error) {
	f, err := os.Create(path)
	return table[T]{f, width}, err
}

// extendTable opens a table for writing, and keeps the rows that it has.
func extendTable[T int8 | float32](path string, width int) (table[T], error) {
	f, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	return table[T]{f, width}, err
}

func openTable[T int8 | float32](path string, width int) (table[T], error) {
	f, err := os.Open(path)
	return table[T]{f, width}, err
}

func (t table[T]) offset(row int) int64 { return int64(row * t.width * binary.Size(T(0))) }

func (t table[T]) write(row int, values []T) error {
	data, err := binary.Append(nil, binary.LittleEndian, values)
	if err == nil {
		_, err = t.WriteAt(data, t.offset(row))
	}
	return err
}

func (t table[T]) read(row, rows int) ([]T, error) {
	data, values := make([]byte, t.offset(rows)), make([]T, rows*t.width)
	if _, err := t.ReadAt(data, t.offset(row)); err != nil {
		return nil, err
	}
	_, err := binary.Decode(data, binary.LittleEndian, values)
	return values, err
}

// counter hands out rows.
type counter struct{ atomic.Int64 }

func (c *counter) take(rows int) int { return int(c.Add(int64(rows))) - rows }
