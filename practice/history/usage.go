package history

// Usage is the space that the history takes, for all profiles and classes.
type Usage struct {
	Takes         int
	AudioBytes    int64
	DatabaseBytes int64
}
