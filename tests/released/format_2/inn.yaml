
name: inn
rolls: 2
models: ["openai:writer"]
presets:
  warm: {temperature: 0.9}
thresholds:
  well_formed: {min_pass_rate: 50%, reason: A broken page closes the book.}
cases:
  cellar:
    user: Ines
    character: {name: Odile, description: A tired innkeeper., examples: [We are full.]}
    lore: [{title: The well, content: It is dry., keys: [cellar]}]
    facts: [The cellar key is at the bottom of the well.]
    history:
      - Ines: Then I will sleep in the cellar.
    rubrics: [well_formed]
