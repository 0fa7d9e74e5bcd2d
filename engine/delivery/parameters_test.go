package delivery

import "clearsay/models/bundle"

// fitted holds the shipped parameters.
var fitted = func() *Parameters {
	p := &Parameters{}
	b, err := bundle.Shipped()
	if err == nil {
		err = b.Decode(bundle.Delivery, p)
	}
	if err != nil {
		panic(err)
	}
	return p
}()
