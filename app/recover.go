package app

import "clearsay/practice/store"

// Salvage is what Recover did.
type Salvage = store.Salvage

// Recoverable returns how many recordings are on the disk, for a history that Start found history.ErrDamaged.
func (a *App) Recoverable() int {
	dir, err := a.Home()
	if err != nil {
		return 0
	}
	return store.Recoverable(dir)
}

// Recover sets a damaged database aside and starts a new one with all that can be saved. Recordings whose owner is lost
// go to a new profile with the given name. Call it after Start has failed, and then call Start again.
func (a *App) Recover(profileName string) (Salvage, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	dir, err := a.Home()
	if err != nil {
		return Salvage{}, err
	}
	if a.history != nil {
		_ = a.history.Close() // It is damaged, and about to be set aside.
		a.history = nil
	}
	return store.Recover(dir, profileName)
}
