package store

import (
	"database/sql"

	"clearsay/practice/history"
)

// update runs change in one transaction.
func (s *Store) update(change func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return Explain(err)
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already, and the first error is the cause.
		return Explain(err)
	}
	return Explain(tx.Commit())
}

// exec runs one statement that changes the database.
func (s *Store) exec(query string, args ...any) error {
	_, err := s.db.Exec(query, args...)
	return Explain(err)
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// each runs a query, and gives use what scan makes of each row until use returns false.
func each[T any](q querier, scan func(*sql.Rows, *T) error, use func(T) bool, query string, args ...any) error {
	rows, err := q.Query(query, args...)
	if err != nil {
		return Explain(err)
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var v T
		err := scan(rows, &v)
		if err != nil || !use(v) {
			return err
		}
	}
	return Explain(rows.Err())
}

// collect runs a query and returns what scan makes of each row.
func collect[T any](q querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	var all []T
	err := each(q, scan, func(v T) bool {
		all = append(all, v)
		return true
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

func scanValue[T any](rows *sql.Rows, v *T) error { return rows.Scan(v) }

func scanPair(rows *sql.Rows, p *[2]string) error { return rows.Scan(&p[0], &p[1]) }

func first[T any](all []T, err error) (T, error) {
	if len(all) == 0 {
		var none T
		if err == nil {
			err = history.ErrNotFound
		}
		return none, err
	}
	return all[0], err
}
