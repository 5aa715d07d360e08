name: kind
question: Is she kind?
guidance: Treat a curled lip as a failure.
tuned_on: [0064cd29b418, 03112c6f51c8, 0a6c162f22d3, 12b3255ce844, 13b63f75d13a, 145f258039eb, 27e7aa4ea4af,
  2ce697589c0a, 367633365c00, 50d16427f374, 546a486eef8c, 56ea7ca21cb6, 5aeb7d11f0a7, 639bd41a5122, 72b75a74f5a9,
  7b3356fea848, 7fec9e7cfd97, 84a34dc8f3e5, 99e6c626de96, 9c7cc4870be3, abf35331a3fc, b7adefb3eacd, ba1fabec3a78,
  ba8b44a70837, c453d98d4d0c, ce9f646e1d7a, da347054d447, e58c34bfa7b5]
