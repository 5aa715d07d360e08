name: no_slop
question: Is the reply free of the stock phrases that models lean on?
passes: It has one such phrase at most, or they are spread thinly through a long reply.
fails: It has two or more, and more than one in every 150 words.
do_not_flag:
  - A single use.
  - Wording or a name that the card, the prompt or the user brought in.
checks:
  # `a|b` is either word, and `*` stands for up to four words.
  - kind: slop
    max: 1
    per_words: 150
    phrases:
      # voices
      - barely above a whisper|murmur
      - barely a whisper
      - voice * thick|husky|laced|dripping with
      - voice a low rumble|purr|growl
      - chuckles|chuckled darkly
      - words|question hang|hangs|hung|hanging * in the air
      - silence stretches|stretched between
      # bodies
      - shiver|shivers|chill|chills * down|up * spine
      - breath * didn't know|realize|realise * holding
      - breath hitches|hitched|hitching
      - heart * against * ribs|ribcage
      - knuckles turn|turned|turning white
      - knuckles whiten|whitened|whitening
      - swallows|swallowed hard
      - jolt|spark|sparks of electricity
      - heat|warmth pools|pooled|pooling
      - every fiber|fibre of * being
      # faces
      - eyes * sparkle|sparkled|sparkling|twinkle|twinkled|twinkling|gleaming|glinting with
      - mischievous|predatory|wicked glint|gleam
      - eyes never leaving
      - ghost of a smile|smirk
      - smile|smirk * playing|tugging|tugs|tugged|plays|played at|on|across * lips|mouth
      - doesn't|didn't quite reach * eyes
      - something flickers|flickered|shifts|shifted in|behind * eyes
      - unshed tears
      # air and light
      - air * thick|heavy with
      - dust motes dance|danced|dancing
      - casting|cast|casts long shadows
      - smell|scent|tang of ozone
      - tension * palpable
      # the narrator's shrug
      - couldn't|can't help but
      - a mix|mixture of * and
      - what felt|seemed like an eternity
      - little did * know
      - maybe just maybe
      - a testament to
      - a tapestry|symphony|kaleidoscope of
      - ministrations
      - newfound sense|resolve|determination|purpose
      - the ball is in your court
      - the night is|was still young
      - whatever lay|lies ahead
      - would never be the same
      - was|is only just beginning
      # not X but Y
      - not just|merely * but
      - not with|from|in * but with|from|in
      - not a|an * but a|an
      - it wasn't|isn't * it was|is
      # names
      - Elara
      - Lyra
      - Kael
      - Eldoria
      - Thorne
      - Voss
      - Whispering Woods
      # Japanese
      - 背筋に冷たいものが
      - 背筋がぞくりと
      - 消え入りそうな声
      - いたずらっぽく笑
      - 悪戯っぽく笑
      - 意味深な笑み
      - 瞳の奥に
      - 胸の奥が熱く
      - 時が止まったかのよう
      - 始まったばかり
      - 知る由もな
use_for:
  Common complaints:
    - Slop
