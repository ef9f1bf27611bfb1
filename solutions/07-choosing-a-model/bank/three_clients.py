# %% right="lists"
insurer_choice = ["a", "h"]
music_app_choice = ("e", "c")
clinic_choice = {"c", "g"}

# %% right="as in a sentence"
insurer_choice = "A and H"
music_app_choice = "(c) (e)"
clinic_choice = "cg"

# %% wrong="an unpruned tree for the regulator" says="in one line"
insurer_choice = "b, h"
music_app_choice = "c, e"
clinic_choice = "c, g"

# %% wrong="the same reason for both forests" says="unusual about its charts"
insurer_choice = "a, h"
music_app_choice = "c, e"
clinic_choice = "c, e"

# %% wrong="one tree for the music app" says="unknown combinations"
insurer_choice = "a, h"
music_app_choice = "b, e"
clinic_choice = "c, g"
