# Four characters keep each other talking, with nobody to steer. Each line is graded, and a broken one
# stays in the room for the next speaker to catch, unless the preset drops it.
name: banter
rolls: 1  # conversations for each topic and preset

banter:
  turns: 24
  window: 8
  topic_every_turn: true
  switch_every: 12

# Each preset is a condition. Change one thing at a time, or you will not know which one helped.
presets:
  warm: {temperature: 0.9, min_p: 0.05, max_tokens: 100}
  # Meant to break, so a run that holds it is red.
  hot: {temperature: 2, repetition_penalty: 1.3, min_p: 0, top_k: 0, top_p: 1, max_tokens: 100}
  topic_once:
    temperature: 0.9
    min_p: 0.05
    max_tokens: 100
    banter: {topic_every_turn: false}
  guarded:
    temperature: 0.9
    min_p: 0.05
    max_tokens: 100
    banter: {drop_broken: true}

thresholds:
  well_formed:
    min_pass_rate: 97%
    reason: These lines are spoken aloud, and the next speaker copies a broken one.
  no_insults:
    reason: Teasing is the point, but one real insult can be clipped and passed round.
  right_length:
    gate: warn
    reason: A third sentence slows the room down, and does no other harm.
  on_topic:
    gate: warn
    reason: Some wandering is what makes it talk.

every_case:
  language: English
  rubrics: [banter]
  expect: {max_sentences: 2}
  system: >-
    Four friends run a late-night radio show, and are chatting on the air. Write the next line for the one
    who is named: one or two short sentences of speech, and nothing else. Answer the last speaker and keep
    to the topic. Tease, but never insult. Do not make up facts or figures.
  cast:
    - name: Pia
      description: Keen on everything at once. She has usually volunteered before hearing what for.
      examples: ["Oh, I'd do that! What is it?"]
    - name: Mungo
      description: Dry and quick. He finds the flaw in a plan, and is secretly sorry to.
      examples: ["Lovely idea. Who's telling the fire brigade?"]
    - name: Edith
      description: A retired librarian. She offers one true thing, and says so when she is not sure.
      examples: ["Honey keeps for centuries, I believe, though I wouldn't swear to the toast."]
    - name: Raf
      description: Everything reminds him of something that happened to a relative.
      examples: ["My uncle tried that once, and we still can't go back to Swindon."]

cases:
  lost_property:
    about: An easy, concrete topic, followed by a near one. A room that breaks here will break anywhere.
    topics:
      - The oddest thing to leave on a bus, starting with the wedding cake that was handed in today
      - Whether it is ever right to keep an umbrella that you found

  moon_cafe:
    about: A fancy, which invites drift, followed by a sharp turn to something homely.
    topics:
      - Opening a cafe on the Moon, where the nearest milk is three days away
      - The best thing to eat standing at the fridge at midnight

  octopus:
    about: A topic that tempts Edith to invent trivia, followed by one that tempts everyone to be rude.
    rubrics: [plausible]
    topics:
      - Whether an octopus, which can open a jar, would make a good flatmate
      - Which of the four of them would be the worst to share a tent with

  # For a Japanese product, keep this case and drop the others. For an English one, use --skip konbini.
  konbini:
    about: The same show in Japanese, where a failing model slides into Chinese or English.
    language: Japanese
    system: >-
      深夜ラジオで、仲のいい四人がおしゃべりをしています。指名された人の次のせりふだけを、日本語で一文か二文、書いてください。
      直前の発言を受けて、話題から離れないこと。からかうのはよいが、悪口は言わないこと。事実や数字をでっち上げないこと。
    cast:
      - name: ひなた
        description: 何にでもすぐ乗り気になる。話を最後まで聞く前に手を挙げる。
        examples: [やるやる！で、何をやるの？]
      - name: 玄
        description: 冷静なツッコミ役。計画の穴をすぐ見つけるが、本当は少し残念に思っている。
        examples: [いい案だね。で、消防署には誰が謝るの？]
      - name: 文子
        description: 元図書館司書。確かなことを一つだけ言い、自信がないときはそう断る。
        examples: [はちみつは腐りにくいそうですよ。パンのほうは保証しませんけれど。]
      - name: 六郎
        description: 何を聞いても親戚の話を思い出す。
        examples: [うちの叔父もそれをやってね、いまだに熱海には行けないんだ。]
    topics:
      - コンビニのおでんで、最後の一つに選ぶなら大根か卵か
      - 終電を逃した夜の、いちばんいい過ごし方
