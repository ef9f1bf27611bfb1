# %% [markdown] written="complete"
# Boosting's 200th tree is trained on what the other 199 got wrong, and with bad labels that is
# mostly the timing errors, so it memorises them. The forest's 200th tree never sees the others. It
# is one more vote in an average. I'd early-stop boosting and just give the forest plenty of trees.

# %% [markdown] written="only boosting"
# Later boosting trees fit the noise left in the residuals, so the validation error goes back up. We
# should stop at the lowest point of the validation curve.

# %% [markdown] written="blames the depth"
# Boosting overfits because its trees are deeper than the forest's. Both should use fewer trees.
