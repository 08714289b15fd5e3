"""The screens. None imports another: they meet through kit/ and the routes in app.py."""
