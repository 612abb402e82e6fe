// precompiled.sh compiles this file once, in place of the header that most C++ attempts start with.
#include <bits/stdc++.h>
